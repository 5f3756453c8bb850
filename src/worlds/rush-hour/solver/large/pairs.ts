/**
 * A quick proof that a board has no solution, which works for most boards that have none.
 *
 * It forgets whole states, which are too many, and keeps only which two places (a car at a position)
 * have been seen together. At first those are the pairs of the start.
 *
 * A car may take a step if every other car has somewhere to be meanwhile:
 *
 *     positions of another car, B         0  1  2  3  4
 *     seen with the mover where it is     x  x  x  x  .
 *     and out of its way                  x  .  .  x  .
 *     and seen with what is left of C     x  .  .  .  .     B at 0 goes with the mover's new place
 *
 * Every pair of every reachable state is found in this way, along with some that can't occur. So if
 * no new pair turns up and the target has not reached the exit, it never will. If it does reach the
 * exit, nothing is proved. Planners know this relaxation as h², and the sifting as arc consistency.
 */
import { covering, lowest } from "./bits.ts";
import { type Layout, TARGET } from "./layout.ts";
import type { Memory } from "./memory.ts";
import type { Search } from "./turns.ts";

const STEPS_A_TURN = 64;

export class Pairs {
  readonly #layout: Layout;
  /** A set of places is this many words, with a bit for each place. */
  readonly #words: number;
  /** For each place, the set of those that go with it. */
  readonly #partners: Int32Array[];
  /** Where the cars may be during the step that is being tried. */
  readonly #possible: Int32Array;
  readonly #supported: Int32Array;

  constructor(layout: Layout, memory: Memory) {
    const words = (layout.places + 31) >> 5;
    const all = memory.take(Int32Array, layout.places * words);
    this.#layout = layout;
    this.#words = words;
    this.#partners = Array.from(
      { length: layout.places },
      (_: unknown, place: number): Int32Array => all.subarray(place * words, (place + 1) * words),
    );
    this.#possible = new Int32Array(words);
    this.#supported = new Int32Array(words);
  }

  /** Whether two cars may be at these positions at once. "No" is sure only once `grow` has ended. */
  allows(car: number, position: number, other: number, otherPosition: number): boolean {
    const { origin } = this.#layout;
    return has(this.#partners[origin[car] + position], origin[other] + otherPosition);
  }

  /** Finds all the pairs, and pauses every few milliseconds. */
  *grow(): Generator<void, void> {
    const { cars, start, range, origin } = this.#layout;
    for (let car = 0; car < cars; car++) put(this.#possible, origin[car] + start[car]);
    for (let car = 0; car < cars; car++) this.#pairUp(origin[car] + start[car]);
    for (let grown = true, tried = 0; grown;) {
      grown = false;
      for (let car = 0; car < cars; car++) {
        for (let rest = range[car]; rest !== 0; rest &= rest - 1) {
          const from = lowest(rest);
          if (!this.allows(car, from, car, from)) continue;
          for (let steps = range[car] & ((5 << from) >> 1); steps !== 0; steps &= steps - 1) {
            if (this.#step(car, from, lowest(steps))) grown = true;
            if (++tried % STEPS_A_TURN === 0) yield;
          }
        }
      }
    }
  }

  /** Returns whether the step made a new pair. */
  #step(car: number, from: number, to: number): boolean {
    const layout = this.#layout;
    const lane = layout.lane[car];
    const entered = to < from ? to : to + layout.length[car] - 1;
    this.#possible.set(this.#partners[layout.origin[car] + from]);
    this.#keepOff(lane, entered);
    this.#keepOff(layout.across(lane, entered), layout.offset(lane));
    if (!this.#sift()) return false;
    drop(this.#possible, layout.origin[car] + from);
    put(this.#possible, layout.origin[car] + to);
    return this.#pairUp(layout.origin[car] + to);
  }

  /** Drops the places at which a car of this lane covers one of its cells. */
  #keepOff(lane: number, cell: number): void {
    const { inLane, length, range, origin } = this.#layout;
    for (const car of inLane[lane]) {
      for (let rest = range[car] & covering(cell, length[car]); rest !== 0; rest &= rest - 1) {
        drop(this.#possible, origin[car] + lowest(rest));
      }
    }
  }

  /** Drops each place that goes with no possible place of some car. Returns whether any is left. */
  #sift(): boolean {
    const possible = this.#possible;
    const supported = this.#supported;
    const { cars, range, origin } = this.#layout;
    // Round and round the cars, until all of them in a row have dropped nothing.
    for (let car = 0, quiet = 0; quiet < cars; car = (car + 1) % cars, quiet++) {
      supported.fill(0);
      for (let rest = range[car]; rest !== 0; rest &= rest - 1) {
        const place = origin[car] + lowest(rest);
        if (!has(possible, place)) continue;
        const partners = this.#partners[place];
        for (let word = 0; word < this.#words; word++) supported[word] |= partners[word];
      }
      for (let word = 0; word < this.#words; word++) {
        if ((possible[word] & ~supported[word]) !== 0) quiet = 0;
        possible[word] &= supported[word];
      }
    }
    return possible.some(Boolean);
  }

  /** Pairs a place with every possible one. Returns whether any of those pairs is new. */
  #pairUp(place: number): boolean {
    let grown = false;
    for (let word = 0; word < this.#words; word++) {
      const fresh = this.#possible[word] & ~this.#partners[place][word];
      this.#partners[place][word] |= fresh;
      for (let rest = fresh; rest !== 0; rest &= rest - 1) {
        put(this.#partners[word * 32 + lowest(rest)], place);
        grown = true;
      }
    }
    return grown;
  }
}

/** Gives up as soon as the target seems to reach the exit. */
export function* refute(layout: Layout, memory: Memory): Search {
  const pairs = new Pairs(layout, memory);
  const growth = pairs.grow();
  for (;;) {
    const { done } = growth.next();
    if (pairs.allows(TARGET, layout.exit, TARGET, layout.exit)) return undefined;
    if (done) return { type: "unsolvable" };
    yield 1;
  }
}

function has(set: Int32Array, place: number): boolean {
  return (set[place >> 5] & (1 << (place & 31))) !== 0;
}

function put(set: Int32Array, place: number): void {
  set[place >> 5] |= 1 << (place & 31);
}

function drop(set: Int32Array, place: number): void {
  set[place >> 5] &= ~(1 << (place & 31));
}
