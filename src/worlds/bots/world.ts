import { simulation } from "../../engine/define.ts";
import type { Metrics, Setup, Simulation } from "../../engine/world.ts";
import { Best } from "./agents/best.ts";
import { Classic } from "./agents/classic.ts";
import { Brain } from "./brain.ts";
import { inspect, raster, status } from "./display.ts";
import { type BotsParams, schema, settle } from "./params.ts";
import { Yard } from "./yard.ts";

export const bots: Simulation<BotsParams, Yard> = simulation({
  name: "bots",
  title: "Bots",
  about: [
    "Simple bots gather scattered blocks into piles, with no plan and no leader.",
    "A bot sees only the eight cells around it. In each tick it may take or drop a block, turn, and step.",
    "The classic brain wanders, takes a block that has space beside it, and drops it next to another.",
  ],
  schema,
  settle,
  stepLimit: 10_000,
  kinds: { Classic, Best },
  bases: [Brain],
  agentParam: "brain",
  start: (setup: Setup<BotsParams>): Yard => new Yard(setup),
  step: (yard: Yard): void => yard.tick(),
  metrics: (yard: Yard): Metrics => yard.metrics(),
  raster,
  status,
  inspect,
});
