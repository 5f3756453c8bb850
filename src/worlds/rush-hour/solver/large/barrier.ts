/**
 * Why a car can't get to a position, put so that it is true of a whole box. M is kept from `*` by:
 *
 *     a car across its way       a car in its lane      the distance, when counting steps
 *
 *         . . . B . .
 *         M M . B * *            M M . * B B            M M . . * *
 *
 *     B is held to the           B is held to where     M is held two cells or more away.
 *     positions that cover       it leaves too little
 *     that cell, and M to its    room.
 *     own side of it.
 */
import type { Metric } from "../search.ts";
import { covering, lowest, span } from "./bits.ts";
import { type Draft, NO_OFFER } from "./draft.ts";
import type { Layout } from "./layout.ts";
import type { Traffic } from "./traffic.ts";

const ANYWHERE = -1;

export class Barrier {
  readonly #layout: Layout;
  readonly #traffic: Traffic;
  readonly #draft: Draft;
  readonly #oneCell: boolean;
  // The cheapest offer so far.
  #price: number = NO_OFFER;
  #mover: number = 0;
  #moverRun: number = ANYWHERE;
  #blocker: number = 0;
  #blockerRun: number = ANYWHERE;

  constructor(layout: Layout, metric: Metric, traffic: Traffic, draft: Draft) {
    this.#layout = layout;
    this.#traffic = traffic;
    this.#draft = draft;
    this.#oneCell = metric === "steps";
  }

  /** Finds the cheapest way to keep a car from a position beyond its options. Returns its price. */
  find(mover: number, goal: number): number {
    this.#mover = mover;
    this.#price = NO_OFFER;
    const distance = goal - this.#traffic.positions[mover];
    if (this.#oneCell && Math.abs(distance) > 1) {
      this.#offer(mover, ANYWHERE, distance > 0 ? upTo(goal - 2) : from(goal + 2));
    }
    this.#offerCrossingCars(goal, distance > 0);
    this.#offerNextInLane(goal, distance > 0);
    return this.#price;
  }

  /** Shrinks the draft by the barrier that was found last. */
  raise(): void {
    this.#draft.hold(this.#mover, this.#moverRun);
    this.#draft.hold(this.#blocker, this.#blockerRun);
  }

  #offerCrossingCars(goal: number, forward: boolean): void {
    const layout = this.#layout;
    const lane = layout.lane[this.#mover];
    const length = layout.length[this.#mover];
    const position = this.#traffic.positions[this.#mover];
    const way = forward ? span(position + length, goal + length - 1) : span(goal, position - 1);
    for (let rest = this.#traffic.filled[lane] & way; rest !== 0; rest &= rest - 1) {
      const cell = lowest(rest);
      const blocker = this.#traffic.carAt(layout.across(lane, cell), layout.offset(lane));
      if (blocker < 0) continue;
      // The mover may keep the positions that overlap the cell: no legal state has it there.
      const ownSide = forward ? upTo(cell) : from(cell - length + 1);
      this.#offer(blocker, covering(layout.offset(lane), layout.length[blocker]), ownSide);
    }
  }

  #offerNextInLane(goal: number, forward: boolean): void {
    const { inLane, lane, length } = this.#layout;
    const cars = inLane[lane[this.#mover]];
    const place = cars.indexOf(this.#mover) + (forward ? 1 : -1);
    if (place < 0 || place === cars.length) return;
    const next = cars[place];
    const inTheWay = forward ? upTo(goal + length[this.#mover] - 1) : from(goal - length[next] + 1);
    if (inTheWay & (1 << this.#traffic.positions[next])) this.#offer(next, inTheWay, ANYWHERE);
  }

  #offer(blocker: number, blockerRun: number, moverRun: number): void {
    const price = this.#draft.price(blocker, blockerRun) + this.#draft.price(this.#mover, moverRun);
    if (price >= this.#price) return;
    this.#price = price;
    this.#blocker = blocker;
    this.#blockerRun = blockerRun;
    this.#moverRun = moverRun;
  }
}

function upTo(position: number): number {
  return span(0, position);
}

function from(position: number): number {
  return ANYWHERE << Math.max(position, 0);
}
