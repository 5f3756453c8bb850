/** Searches for boards of any size up to 16x16. See docs/solver-large.md. */
import type { Limits, Metric, Puzzle, Verdict } from "../search.ts";
import { census, flood } from "./flood.ts";
import { Layout, TARGET } from "./layout.ts";
import { Memory } from "./memory.ts";
import { refute } from "./pairs.ts";
import { Prover } from "./prover.ts";
import { takeTurns, unlessOutOfMemory } from "./turns.ts";

/** A shortest solution, or a proof that there is none. For "steps", each slide is one cell. */
export function searchLarge(puzzle: Puzzle, metric: Metric, limits: Limits): Verdict {
  const layout = new Layout(puzzle);
  if (layout.start[TARGET] === layout.exit) return { type: "solved", slides: [] };
  if ((layout.range[TARGET] & (1 << layout.exit)) === 0) return { type: "unsolvable" };
  const forProofs = new Memory(limits.maxBytes / 2);
  const forStates = new Memory(limits.maxBytes / 2);
  // The prover wins where states are many, the flood where they are few and far apart, and the
  // pairs where there is no solution. An easy board is done within the prover's first turn.
  const searches = [
    new Prover(layout, metric, forProofs).search(),
    flood(layout, metric, forStates),
    refute(layout, forProofs),
  ];
  return takeTurns(searches, limits);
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
