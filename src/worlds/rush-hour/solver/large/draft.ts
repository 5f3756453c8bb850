/**
 * A box that only ever shrinks, and the price of each way to shrink it. Prices steer the choice
 * among sound lemmas, so a bad one makes a search slow, and never wrong.
 */
import { highest, lowest } from "./bits.ts";
import type { Lemmas } from "./lemmas.ts";

/** Prices are whole numbers. Halving the states in a box costs this much. */
export const HALVING: number = 64;
/** Above any real price. */
export const NO_OFFER: number = 2 ** 29;
/** Each end of its range that a car is kept from is one more way out, which the next level must close. */
const NEW_SIDE = 160;

const LOG_WIDTH = Int32Array.from({ length: 17 }, (_: unknown, width: number): number =>
  Math.round(HALVING * Math.log2(width)),
);

export class Draft {
  /** For each car, a run of positions. */
  readonly box: Int32Array;
  /** For each car, the two ends of its range. */
  readonly #ends: number[];

  constructor(range: readonly number[]) {
    this.box = new Int32Array(range.length);
    this.#ends = range.map((run: number): number => (1 << lowest(run)) | (1 << highest(run)));
  }

  /** The price of holding a car to some positions. It is 0 only if the box does so already. */
  price(car: number, positions: number): number {
    const run = this.box[car];
    const lost = run & ~positions;
    if (lost === 0) return 0;
    const ends = lost & this.#ends[car];
    const sides = Number(ends !== 0) + Number((ends & (ends - 1)) !== 0);
    return logWidth(run) - logWidth(run & positions) + sides * NEW_SIDE;
  }

  hold(car: number, positions: number): void {
    this.box[car] &= positions;
  }

  /** The price of holding every car but `mover` to a lemma. The sum stops once it reaches `limit`. */
  priceOfLemma(lemmas: Lemmas, lemma: number, mover: number, limit: number): number {
    let sum = 0;
    for (let car = 0; car < this.box.length && sum < limit; car++) {
      if (car !== mover) sum += this.price(car, lemmas.run(lemma, car));
    }
    return sum;
  }

  holdToLemma(lemmas: Lemmas, lemma: number, mover: number): void {
    for (let car = 0; car < this.box.length; car++) {
      if (car !== mover) this.hold(car, lemmas.run(lemma, car));
    }
  }
}

function logWidth(run: number): number {
  return LOG_WIDTH[highest(run) - lowest(run) + 1];
}
