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
 * Moves into and out of the exit row have other tolls, and so look to other levels.
 * Every choice takes what shrinks the box least, for a larger box saves more search.
 */
import type { Metric } from "../search.ts";
import { Barrier } from "./barrier.ts";
import { farthest, highest, lowest } from "./bits.ts";
import { Draft, HALVING, NO_OFFER } from "./draft.ts";
import { type Layout, TARGET } from "./layout.ts";
import { type Lemmas, type Reason, reasonFor } from "./lemmas.ts";
import type { Shortlist, Surroundings } from "./surroundings.ts";
import { ENTERING, LEAVING, PLAIN, type Tolls } from "./tolls.ts";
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
  readonly #tolls: Tolls;
  readonly #draft: Draft;
  readonly #barrier: Barrier;
  /** For each car, the positions at which a move from anywhere in the box ends in a reason. */
  readonly #covered: Int32Array;
  #reasons: Reason[] = [];
  // The cheapest lemma that `#shop` has seen.
  #bargain: number = 0;
  #price: number = NO_OFFER;

  constructor(layout: Layout, metric: Metric, traffic: Traffic, tolls: Tolls) {
    this.#tolls = tolls;
    this.#range = layout.range;
    this.#positions = traffic.positions;
    this.#draft = new Draft(layout.range);
    this.#barrier = new Barrier(layout, metric, traffic, this.#draft);
    this.#covered = new Int32Array(layout.cars);
  }

  /** Adds to `level` a lemma that holds the traffic's state. No move from it may be unknown. */
  learn(frame: readonly Surroundings[], level: Lemmas): number {
    const plain = frame[PLAIN];
    const covered = this.#covered;
    this.#begin(plain);
    for (let car = 0; car < covered.length; car++) {
      while ((plain.options[car] & ~covered[car]) !== 0) this.#coverOption(frame, car);
    }
    for (let car = 0; car < covered.length; car++) {
      if (covered[car] === this.#range[car]) continue;
      this.#close(plain, car, FORWARD);
      this.#close(plain, car, BACKWARD);
    }
    covered.fill(0);
    // Shrinking the box for one blocker's sake can take a way out of the row from another.
    for (let shrunk = true; shrunk;) {
      shrunk = false;
      for (let car = 0; car < covered.length; car++) {
        while (this.#coverLeaving(frame, car, FORWARD)) shrunk = true;
        while (this.#coverLeaving(frame, car, BACKWARD)) shrunk = true;
      }
    }
    return level.add(this.#draft.box, this.#reasons);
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
    this.#reasons = [reasonFor(first, PLAIN)];
  }

  /** The longest slide goes first, since its lemma often serves the shorter ones as well. */
  #coverOption(frame: readonly Surroundings[], car: number): void {
    const covered = this.#covered[car];
    const goal = farthest(frame[PLAIN].options[car] & ~covered, this.#positions[car]);
    if (frame[PLAIN].known[car] & (1 << goal)) {
      this.#buy(frame[PLAIN], car, goal, NO_OFFER, false);
      return;
    }
    // A lemma two levels down serves only moves that make a new blocker, from anywhere in the box.
    this.#buy(frame[ENTERING], car, goal, NO_OFFER, false);
    this.#covered[car] &= covered | this.#tolls.across[car];
    this.#draft.hold(car, this.#tolls.ownSide(car));
    this.#draft.hold(TARGET, this.#tolls.ahead[car]);
  }

  /**
   * A blocker leaves the row for free, so a lower level is no reason for that move. It must stay in
   * this box, end in another of this level, or be impossible. Deals with the nearest move on one side
   * that does none of these, and returns whether there was one.
   */
  #coverLeaving(frame: readonly Surroundings[], car: number, forward: boolean): boolean {
    const tolls = this.#tolls;
    const { box } = this.#draft;
    const mayBlock = box[car] & tolls.across[car] && box[TARGET] & tolls.ahead[car];
    if (!mayBlock) return false;
    const open = this.#range[car] & ~(box[car] | tolls.across[car] | this.#covered[car]);
    const below = (1 << this.#positions[car]) - 1;
    const beyond = open & (forward ? ~below : below);
    if (beyond === 0) return false;
    const goal = forward ? lowest(beyond) : highest(beyond);
    const legal = (frame[PLAIN].options[car] & (1 << goal)) !== 0;
    if (!legal && this.#barrier.find(car, goal) === 0) return false;

    if (!tolls.isAcross(car)) this.#draft.hold(car, tolls.ownSide(car));
    else if (!tolls.isAhead(car)) this.#draft.hold(TARGET, ~tolls.ahead[car]);
    else if (legal) this.#buy(frame[LEAVING], car, goal, NO_OFFER, false);
    else this.#barrier.raise();
    return true;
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
    this.#reasons.push(reasonFor(this.#bargain, around.toll));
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
