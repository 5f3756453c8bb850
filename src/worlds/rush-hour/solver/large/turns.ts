/** Searches are generators, so that two can share a thread and either can be stopped at any time. */
import type { Limits, Verdict } from "../search.ts";
import { OutOfMemory } from "./memory.ts";

/**
 * Pauses every few milliseconds, and yields the lower bound that it has proved so far.
 * It returns nothing if it gives up, and throws `OutOfMemory` when it can't go on.
 */
export type Search = Generator<number, Verdict | undefined>;

/** Runs searches in turns until one has the answer. One that runs out of memory drops out. */
export function takeTurns(
  searches: Search[],
  limits: Pick<Limits, "shouldStop" | "onBound">,
): Verdict {
  let atLeast = 1;
  for (let search = searches.shift(); search; search = searches.shift()) {
    if (limits.shouldStop()) return { type: "stopped", atLeast, why: "asked" };
    const turn = unlessOutOfMemory(search);
    if (turn === undefined) continue;
    if (turn.done) {
      if (turn.value) return turn.value;
      continue;
    }
    searches.push(search);
    if (turn.value > atLeast) {
      atLeast = turn.value;
      limits.onBound(atLeast);
    }
  }
  return { type: "stopped", atLeast, why: "memory" };
}

/** A generator's next turn. */
export function unlessOutOfMemory<Pause, Result>(
  work: Generator<Pause, Result>,
): IteratorResult<Pause, Result> | undefined {
  try {
    return work.next();
  } catch (error) {
    if (error instanceof OutOfMemory) return undefined;
    throw error;
  }
}
