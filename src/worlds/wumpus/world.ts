import { game } from "../../engine/define.ts";
import type { Game, Metrics, Outcome, Setup } from "../../engine/world.ts";
import { legalActions, perform } from "./actions.ts";
import { best } from "./agents/best.ts";
import { cautious } from "./agents/cautious.ts";
import { hint } from "./agents/hint.ts";
import { display, picture, status } from "./display.ts";
import { describe, type WumpusEvent } from "./events.ts";
import { Hunt } from "./hunt.ts";
import { CONTROLS, read } from "./input.ts";
import { dealLayout } from "./layout.ts";
import { observe, reveal, type WumpusObservation } from "./observe.ts";
import { schema, settle, type WumpusParams } from "./params.ts";

export const wumpus: Game<WumpusParams, Hunt, WumpusObservation, WumpusEvent> = game({
  name: "wumpus",
  title: "Hunt the Wumpus",
  about: [
    "Shoot the Wumpus, which sleeps in one of 20 dark caves.",
    "A breeze means a pit next door, flapping means bats, and a smell means the Wumpus.",
    "A pit is the end of you, bats drop you anywhere, and a woken Wumpus may eat you or flee.",
    "An arrow enters the cave that you choose, then flies on at random. At distance 5 it may come back.",
  ],
  schema,
  settle,
  controls: CONTROLS,
  seats: (): string[] => ["hunter"],
  start: ({ params, random }: Setup<WumpusParams>): Hunt =>
    new Hunt(dealLayout(params.pits, params.bats, random), params, random),
  actions: legalActions,
  act(hunt: Hunt, action: string): readonly WumpusEvent[] {
    perform(hunt, action);
    return hunt.events;
  },
  outcome: (hunt: Hunt): Outcome | null => hunt.outcome,
  metrics: (hunt: Hunt): Metrics => ({ arrows: hunt.arrows, moves: hunt.moves }),
  read,
  observe,
  reveal,
  describe,
  picture,
  display,
  status,
  agents: { cautious, best },
  hint,
});
