import type { Board } from "../board.ts";
import { type Answer, solve } from "../solver/solve.ts";

/**
 * How long a search may go on, counted in the times that it asks whether to stop, which it does every
 * few milliseconds. A count gives the same answer on every machine, and a clock would not.
 */
export const EFFORT = { hint: 1000, episode: 20_000 } as const;

/** Solves with bounded effort, which only the hardest large boards use up. */
export function solveWithin(board: Board, effort: number): Answer {
  let asked = 0;
  return solve(board, { shouldStop: (): boolean => ++asked > effort });
}
