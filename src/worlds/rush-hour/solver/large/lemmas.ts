/**
 * The lemmas of one level. A lemma of level `k` is a box in which every legal state must pay at least
 * `k` in tolls. Its reasons are the other lemmas in which the moves from its states end.
 */
import { type Box, BoxIndex } from "./box-index.ts";
import type { Layout } from "./layout.ts";
import type { Memory } from "./memory.ts";

/** A lemma, and the toll of the moves that end in it, in one number. */
export type Reason = number;

export function reasonFor(lemma: number, toll: number): Reason {
  return (lemma << 2) | toll;
}

/** The level of the lemma that a move with this toll must end in. */
export function levelAfter(level: number, toll: number): number {
  return Math.max(level - toll, 1);
}

/** Where to find a reason of a lemma of this level. */
export function locate(reason: Reason, level: number): [level: number, lemma: number] {
  return [levelAfter(level, reason & 3), reason >> 2];
}

export class Lemmas {
  readonly index: BoxIndex;
  readonly #cars: number;
  readonly #memory: Memory;
  /** The boxes, end to end. */
  #runs: Uint16Array = new Uint16Array(0);
  /** The reasons, end to end, and where those of each lemma start. */
  #reasons: Int32Array = new Int32Array(0);
  #starts: Int32Array = new Int32Array(16);

  constructor(layout: Layout, memory: Memory) {
    this.index = new BoxIndex(layout, memory);
    this.#cars = layout.cars;
    this.#memory = memory;
  }

  get count(): number {
    return this.index.count;
  }

  /** Returns the new lemma's number. */
  add(box: Box, reasons: readonly Reason[]): number {
    const lemma = this.count;
    const start = this.#starts[lemma];
    this.#runs = this.#memory.fit(this.#runs, Math.max(lemma + 1, 16) * this.#cars);
    this.#runs.set(box, lemma * this.#cars);
    this.#reasons = this.#memory.fit(this.#reasons, start + reasons.length);
    this.#reasons.set(reasons, start);
    this.#starts = this.#memory.fit(this.#starts, lemma + 2);
    this.#starts[lemma + 1] = start + reasons.length;
    this.index.add(box);
    return lemma;
  }

  /** The positions that a lemma allows a car. */
  run(lemma: number, car: number): number {
    return this.#runs[lemma * this.#cars + car];
  }

  box(lemma: number): Box {
    return this.#runs.subarray(lemma * this.#cars, (lemma + 1) * this.#cars);
  }

  reasons(lemma: number): Int32Array {
    return this.#reasons.subarray(this.#starts[lemma], this.#starts[lemma + 1]);
  }
}
