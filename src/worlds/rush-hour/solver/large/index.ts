/** Searches for boards of any size up to 16x16. See docs/solver-large.md. */
import type { Limits, Metric, Puzzle, Verdict } from "../search.ts";
import { Flood } from "./flood.ts";
import { Layout, TARGET } from "./layout.ts";
import { Memory, OutOfMemory } from "./memory.ts";

const STATES_A_TURN = 500;

/** A shortest solution, or a proof that there is none. For "steps", each slide is one cell. */
export function searchLarge(puzzle: Puzzle, metric: Metric, limits: Limits): Verdict {
  const layout = new Layout(puzzle);
  if (layout.start[TARGET] === layout.exit) return { type: "solved", slides: [] };
  if ((layout.range[TARGET] & (1 << layout.exit)) === 0) return { type: "unsolvable" };
  let atLeast = 1;
  try {
    const flood = new Flood(layout, metric, new Memory(limits.maxBytes));
    while (!limits.shouldStop()) {
      const verdict = flood.advance(STATES_A_TURN);
      if (verdict) return verdict;
      if (flood.atLeast > atLeast) {
        atLeast = flood.atLeast;
        limits.onBound(atLeast);
      }
    }
    return { type: "stopped", atLeast, why: "asked" };
  } catch (error) {
    if (error instanceof OutOfMemory) return { type: "stopped", atLeast, why: "memory" };
    throw error;
  }
}

/** The states that can be reached, those past the goal included; null if a limit came first. */
export function countLarge(puzzle: Puzzle, limits: Limits): number | null {
  try {
    // Steps reach the same states as moves, by fewer edges.
    const flood = new Flood(new Layout(puzzle), "steps", new Memory(limits.maxBytes));
    while (flood.spread(STATES_A_TURN)) if (limits.shouldStop()) return null;
    return flood.count;
  } catch (error) {
    if (error instanceof OutOfMemory) return null;
    throw error;
  }
}
