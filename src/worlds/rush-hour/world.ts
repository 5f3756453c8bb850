import { game } from "../../engine/define.ts";
import type { Metrics, Outcome, Reading, Setup } from "../../engine/world.ts";
import { best } from "./agents/best.ts";
import { explorer } from "./agents/explorer.ts";
import { hint } from "./agents/hint.ts";
import { display, status } from "./display.ts";
import { describe, type RushHourEvent } from "./events.ts";
import { CONTROLS, read } from "./input.ts";
import { Jam } from "./jam.ts";
import { type Observation, observe } from "./observe.ts";
import { boardOf, levelOf, type Settings, scenarios, schema, settle } from "./params.ts";
import { review } from "./review.ts";

export const rushHour = game<Settings, Jam, Observation, RushHourEvent>({
  name: "rush-hour",
  title: "Rush Hour",
  about: [
    "Get the red car to the exit, in as few moves as you can.",
    "A car slides along its own length, through empty cells. One slide of any distance is one move.",
  ],
  schema,
  settle,
  scenarios,
  start: ({ params }: Setup<Settings>): Jam => new Jam(boardOf(params), levelOf(params)),
  actions: (jam: Jam): string[] => jam.board.moves(),
  act: (jam: Jam, move: string): RushHourEvent[] => jam.play(move),
  outcome: (jam: Jam): Outcome | null => jam.outcome,
  metrics: ({ moves, steps }: Jam): Metrics => ({ moves, steps }),
  picture: (jam: Jam): string[] => jam.board.rows(),
  read: (jam: Jam, words: string): Reading => read(jam.board, words),
  controls: CONTROLS,
  display,
  status,
  observe,
  describe,
  agents: { best, explorer },
  hint,
  review,
});
