/** Searches for boards of any size up to 16x16. See docs/solver-large.md. */
import type { Limits, Metric, Puzzle, Verdict } from "../search.ts";
import { census, flood } from "./flood.ts";
import { Layout, TARGET } from "./layout.ts";
import { Memory } from "./memory.ts";
import { Prover } from "./prover.ts";
import { takeTurns, unlessOutOfMemory } from "./turns.ts";

/** A shortest solution, or a proof that there is none. For "steps", each slide is one cell. */
export function searchLarge(puzzle: Puzzle, metric: Metric, limits: Limits): Verdict {
  const layout = new Layout(puzzle);
  if (layout.start[TARGET] === layout.exit) return { type: "solved", slides: [] };
  if ((layout.range[TARGET] & (1 << layout.exit)) === 0) return { type: "unsolvable" };
  // The prover wins where states are many, and the flood where they are few and far apart.
  const half = (): Memory => new Memory(limits.maxBytes / 2);
  const prover = new Prover(layout, metric, half());
  return takeTurns([prover.search(), flood(layout, metric, half())], limits);
}

/** The states that can be reached, those past the goal included; null if a limit came first. */
export function countLarge(puzzle: Puzzle, limits: Limits): number | null {
  const counting = census(new Layout(puzzle), new Memory(limits.maxBytes));
  for (;;) {
    const turn = unlessOutOfMemory(counting);
    if (turn?.done) return turn.value;
    if (turn === undefined || limits.shouldStop()) return null;
  }
}
