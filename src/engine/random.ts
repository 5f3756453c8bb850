import { integer, type Shape } from "./shape.ts";

/** Seeds are whole numbers from 0 to this. */
export const MAX_SEED: number = Number.MAX_SAFE_INTEGER;
export const SEED: Shape<number> = integer(0, MAX_SEED);

/**
 * The one source of randomness: Chris Doty-Humphrey's sfc32 generator. The same seed gives the same
 * numbers on every machine and in every release, which recordings and links depend on.
 */
export class Random {
  // In a typed array the words stay unboxed, which makes this faster than Math.random.
  readonly #words: Int32Array = new Int32Array(4);

  /** Generators with one seed and different `stream` numbers are unrelated. */
  constructor(seed: number, stream: number = 0) {
    const words = this.#words;
    words[0] = scramble(seed);
    words[1] = scramble(Math.floor(seed / 2 ** 32) + 0x9e3779b9);
    words[2] = scramble(stream + 0x7f4a7c15);
    words[3] = 1;
    for (let round = 0; round < 12; round++) this.#bits();
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    return (this.#bits() >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `count`. */
  int(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.int(high - low + 1);
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** One of the items, each as likely as the others. */
  pick<T>(items: ArrayLike<T>): T {
    if (items.length > 0) return items[this.int(items.length)];
    const cause = items.length === 0 ? "the list is empty" : "it takes a list, such as [...items]";
    throw new RangeError(`there is nothing to pick from: ${cause}`);
  }

  /** Puts the items in a random order, in place, and returns them. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }

  /** The generator's state as text, for checksums. Reading it draws no number. */
  fingerprint(): string {
    return this.#words.join();
  }

  #bits(): number {
    const words = this.#words;
    const b = words[1];
    const c = words[2];
    const result = (((words[0] + b) | 0) + words[3]++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }
}

/** A seed for a run that was given none, short enough to type. */
export function drawSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000_000;
}

/** Spreads nearby numbers over all 32 bits, so that seeds 1 and 2 start far apart. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
