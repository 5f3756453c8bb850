import type { Metrics } from "../../engine/world.ts";
import { EFFORT, solveWithin } from "./agents/effort.ts";
import type { Jam } from "./jam.ts";
import { LEVELS } from "./levels.ts";
import { boardOf, type Settings } from "./params.ts";

/** An experiment reviews one board for each agent in turn, so the last one's optimum is kept. */
let last: { readonly key: string; readonly optimum: number } | null = null;

/** The fewest moves, and how many more were made. Each is NaN where it has no meaning, as in a game that was not won. */
export function review(jam: Jam, params: Settings): Metrics {
  const optimum = jam.level === null ? optimumOf(params) : LEVELS[jam.level - 1].moves;
  return { optimum, excess: jam.board.isSolved() ? jam.moves - optimum : Number.NaN };
}

function optimumOf(params: Settings): number {
  const key = JSON.stringify(params);
  if (last?.key !== key) {
    last = { key, optimum: solveWithin(boardOf(params), EFFORT.episode).moves ?? Number.NaN };
  }
  return last.optimum;
}
