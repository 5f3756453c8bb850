/**
 * Turns what is known of one state into a lemma about many.
 *
 * The state and all its neighbours lie in lemmas of level `k - 1`, so it needs `k` moves. The same
 * is true of every state for which the same reasons work. Starting from one lemma that holds the
 * state, the box shrinks until each car's whole range is accounted for:
 *
 *     positions of a car     0   1   2   3   4   5   6   7
 *                                   [  first  ]                moves that stay in the first lemma
 *                           [ other ]        [ other ]         moves into other lemmas
 *                                                     | X X    moves that a barrier stops
 *
 * Every choice takes what shrinks the box least, for a larger box saves more search.
 */
import type { Metric } from "../search.ts";
import { Barrier } from "./barrier.ts";
import { farthest, highest, lowest } from "./bits.ts";
import { Draft, HALVING, NO_OFFER } from "./draft.ts";
import type { Layout } from "./layout.ts";
import type { Lemmas } from "./lemmas.ts";
import type { Shortlist, Surroundings } from "./surroundings.ts";
import type { Traffic } from "./traffic.ts";

const NO_CAR = -1;
const FORWARD = true;
const BACKWARD = false;
/**
 * A new barrier costs far more than it shrinks this box: the next level must account for its car's
 * moves, the level after for what blocks those, and so on. A lemma is nearly always the better buy.
 */
const BARRIER_SURCHARGE = 32 * HALVING;

export class Learner {
  readonly #range: readonly number[];
  readonly #positions: readonly number[];
  readonly #draft: Draft;
  readonly #barrier: Barrier;
  /** For each car, the positions at which a move from anywhere in the box ends in a reason. */
  readonly #covered: Int32Array;
  #reasons: number[] = [];
  // The cheapest lemma that `#shop` has seen.
  #bargain: number = 0;
  #price: number = NO_OFFER;

  constructor(layout: Layout, metric: Metric, traffic: Traffic) {
    this.#range = layout.range;
    this.#positions = traffic.positions;
    this.#draft = new Draft(layout.range);
    this.#barrier = new Barrier(layout, metric, traffic, this.#draft);
    this.#covered = new Int32Array(layout.cars);
  }

  /** Adds to `above` a lemma that holds the traffic's state. No option of it may be unknown. */
  learn(around: Surroundings, above: Lemmas): void {
    const covered = this.#covered;
    this.#begin(around);
    for (let car = 0; car < covered.length; car++) {
      while ((around.options[car] & ~covered[car]) !== 0) this.#coverOption(around, car);
    }
    for (let car = 0; car < covered.length; car++) {
      if (covered[car] === this.#range[car]) continue;
      this.#close(around, car, FORWARD);
      this.#close(around, car, BACKWARD);
    }
    above.add(this.#draft.box, this.#reasons);
  }

  /** Starts from the largest lemma that holds the state. */
  #begin({ holders, lemmas }: Surroundings): void {
    this.#draft.box.set(this.#range);
    let first = 0;
    for (let place = holders.count - 1, least = NO_OFFER; place >= 0; place--) {
      const price = this.#draft.priceOfLemma(lemmas, holders.items[place], NO_CAR, least);
      if (price >= least) continue;
      least = price;
      first = holders.items[place];
    }
    this.#draft.holdToLemma(lemmas, first, NO_CAR);
    this.#covered.set(this.#draft.box);
    this.#reasons = [first];
  }

  /** The longest slide goes first, since its lemma often serves the shorter ones as well. */
  #coverOption(around: Surroundings, car: number): void {
    const goal = farthest(around.options[car] & ~this.#covered[car], this.#positions[car]);
    this.#buy(around, car, goal, NO_OFFER, false);
  }

  /** Accounts for the positions on one side that the car can't reach in this state. */
  #close(around: Surroundings, car: number, forward: boolean): void {
    for (;;) {
      const goal = firstBeyond(this.#covered[car], forward);
      const price = this.#priceOfBarrier(car, goal);
      if (price === 0) return;
      if (this.#buy(around, car, goal, price, true)) continue;
      this.#barrier.find(car, goal);
      this.#barrier.raise();
      return;
    }
  }

  /**
   * Takes as a reason the cheapest lemma that holds the state with a car at `goal`, if one costs
   * less than `limit`. With `closing`, its price includes the barrier still needed beyond it.
   */
  #buy(around: Surroundings, car: number, goal: number, limit: number, closing: boolean): boolean {
    const { lemmas } = around;
    this.#price = limit;
    this.#shop(lemmas, around.afterMove[car], car, goal, closing);
    this.#shop(lemmas, around.holders, car, goal, closing);
    if (this.#price === limit) return false;
    this.#draft.holdToLemma(lemmas, this.#bargain, car);
    this.#covered[car] |= lemmas.run(this.#bargain, car);
    this.#reasons.push(this.#bargain);
    return true;
  }

  #shop(lemmas: Lemmas, list: Shortlist, car: number, goal: number, closing: boolean): void {
    for (let place = list.count - 1; place >= 0 && this.#price > 0; place--) {
      const lemma = list.items[place];
      const run = lemmas.run(lemma, car);
      if ((run & (1 << goal)) === 0) continue;
      let price = this.#draft.priceOfLemma(lemmas, lemma, car, this.#price);
      if (closing && price < this.#price) {
        price += this.#priceOfBarrier(car, firstBeyond(run, goal > this.#positions[car]));
      }
      if (price >= this.#price) continue;
      this.#price = price;
      this.#bargain = lemma;
    }
  }

  /** Nothing, if the position is out of the car's range or the box already keeps it away. */
  #priceOfBarrier(car: number, goal: number): number {
    if (goal < 0 || (this.#range[car] & (1 << goal)) === 0) return 0;
    const price = this.#barrier.find(car, goal);
    return price === 0 ? 0 : price + BARRIER_SURCHARGE;
  }
}

function firstBeyond(run: number, forward: boolean): number {
  return forward ? highest(run) + 1 : lowest(run) - 1;
}
