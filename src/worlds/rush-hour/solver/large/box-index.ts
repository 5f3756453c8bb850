/**
 * Finds boxes fast. It is a matrix of bits, with a row for each place and a column for each box, so
 * that one operation on a word asks a question of 32 boxes:
 *
 *                    box 0 1 2 3 4
 *         car A at 0     1 1 0 1 1   <-
 *         car A at 1     1 0 1 1 0
 *         car B at 3     0 1 1 1 0   <-
 *         car B at 4     1 1 0 0 1
 *
 * The state "A at 0, B at 3" picks two rows. Boxes 1 and 3 have a 1 in both, and so hold it. Boxes
 * 0, 2 and 4 miss it by one car, and so may hold a state that is one move away.
 *
 * The 32 boxes of a word make a page. They were learnt one after another and are much alike, so a
 * second matrix, with a column for the union of each page, rules out most pages unread.
 */
import { highest, lowest } from "./bits.ts";
import type { Layout } from "./layout.ts";
import type { Memory } from "./memory.ts";

/** For each car, a run of neighbouring positions. A box holds the states that keep to all of them. */
export type Box = ArrayLike<number>;

/** What `BoxIndex.scan` tells of its finds. */
export interface Finder {
  /** For each car, where it can go. */
  readonly options: readonly number[];
  holds(box: number): void;
  /** The box holds the state once this car has taken one of its options. */
  misses(box: number, car: number): void;
}

// A car and its rank share a word, so that sorting needs no comparer.
const CAR_BITS = 8;
// What the scan under way asks about, most telling first: the cars, their rows, and -1 if they can move.
const asked = new Int32Array(1 << CAR_BITS);
const rows = new Int32Array(1 << CAR_BITS);
const mobile = new Int32Array(1 << CAR_BITS);

export class BoxIndex {
  count: number = 0;
  readonly #memory: Memory;
  readonly #origin: readonly number[];
  readonly #height: number;
  /** The number of boxes with a 1 in each row. */
  readonly #ones: Int32Array;
  /** Each matrix is stored 32 columns at a time: a word for every row, then the next 32. */
  #boxes: Int32Array = new Int32Array(0);
  #pages: Int32Array = new Int32Array(0);

  constructor(layout: Layout, memory: Memory) {
    this.#memory = memory;
    this.#origin = layout.origin;
    this.#height = layout.places;
    this.#ones = memory.take(Int32Array, layout.places);
  }

  /** Boxes are numbered in the order of adding. */
  add(box: Box): void {
    const page = this.count >> 5;
    const inBoxes = page * this.#height;
    const inPages = (page >> 5) * this.#height;
    this.#boxes = this.#memory.fit(this.#boxes, inBoxes + this.#height);
    this.#pages = this.#memory.fit(this.#pages, inPages + this.#height);
    for (let car = 0; car < box.length; car++) {
      const last = this.#origin[car] + highest(box[car]);
      for (let row = this.#origin[car] + lowest(box[car]); row <= last; row++) {
        this.#boxes[inBoxes + row] |= 1 << (this.count & 31);
        this.#pages[inPages + row] |= 1 << (page & 31);
        this.#ones[row]++;
      }
    }
    this.count++;
  }

  /** Finds the boxes that hold a state, and those that it misses by one move. */
  scan(positions: readonly number[], finder: Finder): void {
    const cars = this.#chooseRows(positions, finder.options);
    const pages = (this.count + 31) >> 5;
    for (let first = 0; first < pages; first += 32) {
      const promising = near(this.#pages, (first >> 5) * this.#height, cars, pages - first);
      for (let rest = promising; rest !== 0; rest &= rest - 1) {
        const page = first + lowest(rest);
        const found = near(this.#boxes, page * this.#height, cars, this.count - page * 32);
        if (found !== 0) this.#report(page, found, cars, finder);
      }
    }
  }

  /** The first box, from number `from` on, that holds every state of another; or -1. */
  enclosing(box: Box, from: number): number {
    for (let first = (from >> 10) * 32; first * 32 < this.count; first += 32) {
      const promising = this.#around(box, this.#pages, first >> 5, (from >> 5) - first);
      for (let rest = promising; rest !== 0; rest &= rest - 1) {
        const page = first + lowest(rest);
        const found = this.#around(box, this.#boxes, page, from - page * 32);
        if (found !== 0) return page * 32 + lowest(found);
      }
    }
    return -1;
  }

  /** Of one word's columns, less the first few, those that hold both ends of each of a box's runs. */
  #around(box: Box, matrix: Int32Array, word: number, skipped: number): number {
    let found = -1 << Math.max(skipped, 0);
    for (let car = 0; car < box.length && found !== 0; car++) {
      const origin = word * this.#height + this.#origin[car];
      found &= matrix[origin + lowest(box[car])] & matrix[origin + highest(box[car])];
    }
    return found;
  }

  /** Puts first the rows that rule out most boxes, so that a scan leaves most words early. */
  #chooseRows(positions: readonly number[], options: readonly number[]): number {
    let cars = 0;
    for (let car = 0; car < positions.length; car++) {
      const ones = this.#ones[this.#origin[car] + positions[car]];
      if (ones === this.count) continue;
      // A miss by a car that can move only half rules a box out.
      const kept = options[car] === 0 ? ones : (ones + this.count) >> 1;
      const ranked = ((((kept * 1024) / this.count) | 0) << CAR_BITS) | car;
      let place = cars++;
      for (; place > 0 && asked[place - 1] > ranked; place--) asked[place] = asked[place - 1];
      asked[place] = ranked;
    }
    for (let next = 0; next < cars; next++) {
      const car = asked[next] & ((1 << CAR_BITS) - 1);
      asked[next] = car;
      rows[next] = this.#origin[car] + positions[car];
      mobile[next] = options[car] === 0 ? 0 : -1;
    }
    return cars;
  }

  #report(page: number, found: number, cars: number, finder: Finder): void {
    const start = page * this.#height;
    let holding = found;
    for (let next = 0; next < cars && holding !== 0; next++) {
      const missed = holding & ~this.#boxes[start + rows[next]];
      if (missed === 0) continue;
      holding ^= missed;
      const car = asked[next];
      let reached = 0;
      for (let rest = finder.options[car]; rest !== 0; rest &= rest - 1) {
        reached |= this.#boxes[start + this.#origin[car] + lowest(rest)];
      }
      for (let rest = missed & reached; rest !== 0; rest &= rest - 1) {
        finder.misses(page * 32 + lowest(rest), car);
      }
    }
    for (let rest = holding; rest !== 0; rest &= rest - 1) finder.holds(page * 32 + lowest(rest));
  }
}

/** Of up to 32 columns, those that miss at most one of the rows asked about, and that a mobile car's. */
function near(matrix: Int32Array, start: number, cars: number, columns: number): number {
  // The columns that have held every car so far, and those that have held all but at most one.
  let all = columns < 32 ? ~(-1 << columns) : -1;
  let most = all;
  for (let next = 0; next < cars && most !== 0; next++) {
    const held = matrix[start + rows[next]];
    most = (most & held) | (all & mobile[next]);
    all &= held;
  }
  return most;
}
