/**
 * Finds boxes fast. It is a matrix of bits, with a row for each position of each car and a column
 * for each box, so that one operation on a word asks a question of 32 boxes:
 *
 *                    box 0 1 2 3 4
 *         car A at 0     1 1 0 1 1   <-
 *         car A at 1     1 0 1 1 0
 *         car B at 3     0 1 1 1 0   <-
 *         car B at 4     1 1 0 0 1
 *
 * The state "A at 0, B at 3" picks two rows. Boxes 1 and 3 have a 1 in both, and so hold it. Boxes
 * 0, 2 and 4 miss it by one car, and so may hold a state that is one move away.
 */
import { highest, lowest } from "./bits.ts";
import type { Layout } from "./layout.ts";
import type { Memory } from "./memory.ts";

/** For each car, a run of neighbouring positions. A box holds the states that keep to all of them. */
export type Box = ArrayLike<number>;

/** What `BoxIndex.scan` tells of its finds. */
export interface Finder {
  /** For each car, where it can go. A miss by a car that can't move is of no interest. */
  readonly options: readonly number[];
  holds(box: number): void;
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
  /** The row of a car at position `p` is its origin plus `p`. */
  readonly #origins: number[] = [];
  /** The number of ones in each row. */
  readonly #ones: Int32Array;
  /** Row after row, `stride` words each. */
  #matrix: Int32Array;
  #stride: number = 1;

  constructor(layout: Layout, memory: Memory) {
    let height = 0;
    for (const range of layout.range) {
      this.#origins.push(height - lowest(range));
      height += highest(range) - lowest(range) + 1;
    }
    this.#memory = memory;
    this.#ones = memory.take(Int32Array, height);
    this.#matrix = memory.take(Int32Array, height);
  }

  /** Boxes are numbered in the order of adding. */
  add(box: Box): number {
    if (this.count === 32 * this.#stride) this.#widen();
    const word = this.count >> 5;
    const bit = 1 << (this.count & 31);
    for (let car = 0; car < box.length; car++) {
      for (let rest = box[car]; rest !== 0; rest &= rest - 1) {
        const row = this.#origins[car] + lowest(rest);
        this.#matrix[row * this.#stride + word] |= bit;
        this.#ones[row]++;
      }
    }
    return this.count++;
  }

  /** Finds the boxes that hold a state, and those that miss it by one car. */
  scan(positions: readonly number[], finder: Finder): void {
    const cars = this.#chooseRows(positions, finder.options);
    const matrix = this.#matrix;
    for (let word = 0; word * 32 < this.count; word++) {
      // The boxes that have held every car so far, and those that have held all but at most one.
      let all = this.#inUse(word);
      let most = all;
      for (let next = 0; next < cars && most !== 0; next++) {
        const held = matrix[rows[next] + word];
        most = (most & held) | (all & mobile[next]);
        all &= held;
      }
      if (most !== 0) this.#report(word, all, most & ~all, finder);
    }
  }

  /** The first box, from number `from` on, that holds every state of another; or -1. */
  enclosing(box: Box, from: number): number {
    for (let word = from >> 5; word * 32 < this.count; word++) {
      let found = word === from >> 5 ? -1 << (from & 31) : -1;
      for (let car = 0; car < box.length && found !== 0; car++) {
        const origin = this.#origins[car];
        found &= this.#matrix[(origin + lowest(box[car])) * this.#stride + word];
        found &= this.#matrix[(origin + highest(box[car])) * this.#stride + word];
      }
      if (found !== 0) return word * 32 + lowest(found);
    }
    return -1;
  }

  /** Puts first the rows that rule out most boxes, so that a scan leaves most words early. */
  #chooseRows(positions: readonly number[], options: readonly number[]): number {
    let cars = 0;
    for (let car = 0; car < positions.length; car++) {
      const ones = this.#ones[this.#origins[car] + positions[car]];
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
      rows[next] = (this.#origins[car] + positions[car]) * this.#stride;
      mobile[next] = options[car] === 0 ? 0 : -1;
    }
    return cars;
  }

  #report(word: number, holding: number, missing: number, finder: Finder): void {
    for (let rest = holding; rest !== 0; rest &= rest - 1) finder.holds(word * 32 + lowest(rest));
    for (let next = 0, unexplained = missing; unexplained !== 0; next++) {
      const byThisCar = unexplained & ~this.#matrix[rows[next] + word];
      unexplained ^= byThisCar;
      for (let rest = byThisCar; rest !== 0; rest &= rest - 1) {
        finder.misses(word * 32 + lowest(rest), asked[next]);
      }
    }
  }

  /** The bits of a word that stand for a box. */
  #inUse(word: number): number {
    return word < this.count >> 5 ? -1 : ~(-1 << (this.count & 31));
  }

  #widen(): void {
    const old = this.#stride;
    // An odd stride keeps the rows from all falling on the same few lines of the cache.
    const stride = 2 * old + 1;
    const matrix = this.#memory.take(Int32Array, this.#ones.length * stride);
    for (let row = 0; row < this.#ones.length; row++) {
      for (let word = 0; word < old; word++) {
        matrix[row * stride + word] = this.#matrix[row * old + word];
      }
    }
    this.#memory.release(this.#matrix);
    this.#matrix = matrix;
    this.#stride = stride;
  }
}
