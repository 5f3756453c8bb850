import { simulation } from "../../engine/define.ts";
import type { Outcome, Simulation } from "../../engine/world.ts";
import { Bacterium } from "./bacterium.ts";
import { census } from "./census.ts";
import { type Culture, startCulture } from "./culture.ts";
import { display, inspect, raster, status } from "./display.ts";
import { type BacteriaParams, schema, settle } from "./params.ts";
import { Divider, Eater, Floater } from "./species.ts";

export const bacteria: Simulation<BacteriaParams, Culture> = simulation({
  name: "bacteria",
  about: [
    "Watch three species live on a dish of nutrients, which never grow back.",
    "An eater (E) eats its cell bare and moves on. A floater (F) rises, and eats when it is stuck. A divider (D) spends 3 nutrients to bear another.",
    "An organism with nothing to eat and nowhere to go dies. The run ends when nothing lives.",
  ],
  schema,
  settle,
  kinds: { Eater, Floater, Divider, Bacterium },
  bases: [Bacterium],
  start: startCulture,
  step: ({ env }: Culture): void => env.update(),
  outcome: ({ env }: Culture): Outcome | null =>
    env.organisms.length > 0 ? null : { result: "ended", reason: "Nothing is alive." },
  metrics: census,
  raster,
  display,
  status,
  inspect,
});
