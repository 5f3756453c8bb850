/**
 * A way to count moves that spares the prover most of its work.
 *
 * A blocker is a car that lies across the exit row ahead of the target. Each must move at least once,
 * so that move is counted in advance, and is free when it comes. A move that makes a new blocker pays
 * for itself and for the move that will undo it.
 *
 *     . . . . . . C . D
 *     . . . B . . C . D      B down 2 leaves the row, and has a toll of 0
 *     A A . B . . C . .      D down 1 enters it, and has a toll of 2
 *     . . . . . . . . .      every other move has a toll of 1
 *     . . . . . . . . .
 *
 * A solution's moves are then its tolls plus the blockers at its start, so the same solutions are the
 * best. But a blocker that can simply drive off adds nothing to the tolls, and no lemma need speak of
 * it. Counted plainly, ten such cars would take a lemma for each of their 1,024 subsets.
 */
import { covering, highest, lowest, span } from "./bits.ts";
import { type Layout, TARGET } from "./layout.ts";
import type { Traffic } from "./traffic.ts";

export const LEAVING: number = 0;
export const PLAIN: number = 1;
export const ENTERING: number = 2;

export class Tolls {
  /** For each car, the target's positions that have it ahead. None for a car that lies along a row. */
  readonly ahead: number[];
  /** For each car that can be ahead, its positions across the exit row. */
  readonly across: number[];
  readonly #positions: readonly number[];

  constructor({ size, lane, length, range }: Layout, traffic: Traffic) {
    this.#positions = traffic.positions;
    this.ahead = lane.map((own: number): number =>
      own - size < length[TARGET] ? 0 : span(0, own - size),
    );
    this.across = range.map((run: number, car: number): number =>
      this.ahead[car] === 0 ? 0 : run & covering(lane[TARGET], length[car]),
    );
  }

  isAhead(car: number): boolean {
    return (this.ahead[car] & (1 << this.#positions[TARGET])) !== 0;
  }

  isAcross(car: number): boolean {
    return (this.across[car] & (1 << this.#positions[car])) !== 0;
  }

  countBlockers(): number {
    const blocks = (_: number, car: number): boolean => this.isAhead(car) && this.isAcross(car);
    return this.across.filter(blocks).length;
  }

  /** The positions to which a car's move has this toll. */
  goals(car: number, toll: number): number {
    if (!this.isAhead(car)) return toll === PLAIN ? -1 : 0;
    const toStayOff = this.isAcross(car) ? LEAVING : PLAIN;
    if (toll === toStayOff) return ~this.across[car];
    return toll === toStayOff + 1 ? this.across[car] : 0;
  }

  /** The positions on its own side of the exit row, for a car that is not across it. */
  ownSide(car: number): number {
    const across = this.across[car];
    return this.#positions[car] < lowest(across)
      ? span(0, lowest(across) - 1)
      : -2 << highest(across);
  }
}
