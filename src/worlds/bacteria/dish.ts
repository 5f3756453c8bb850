import { type Cell, Grid, OFF_GRID } from "../../space/grid.ts";
import type { Point2 } from "../../space/plane.ts";
import * as slips from "./slips.ts";

export const MAX_NUTRIENTS: number = 8;

// A cell is one byte, so that a million of them fit in the processor's cache:
//
//     0 0 1 0   0 1 0 1      2 organisms on 5 nutrients
//     organisms nutrients
const NUTRIENTS = 0b0000_1111;
const ONE_ORGANISM = 0b0001_0000;
const FULL = 0b1111_0000;

/** What each cell holds: its nutrients, and how many organisms. `Environment` and `Bacterium` keep it true. */
export class Dish extends Grid {
  readonly #cells: Uint8Array;
  /** For the rare cell with more organisms than its byte can count, the rest. */
  readonly #overflow = new Map<Cell, number>();
  #total: number = 0;
  /** What `preload` read. It means nothing, but the compiler drops reads whose result is not kept. */
  preloaded: number = 0;

  constructor(width: number, height: number, nutrients: number) {
    super(width, height);
    if (!isAmount(nutrients, MAX_NUTRIENTS)) throw slips.notAnAmount(nutrients);
    this.#cells = new Uint8Array(this.size).fill(nutrients);
    this.#total = this.size * nutrients;
  }

  nutrientsIn(cell: Cell): number {
    return this.#cells[cell] & NUTRIENTS;
  }

  setNutrients(cell: Cell, amount: number): void {
    if (!isAmount(amount, MAX_NUTRIENTS)) throw slips.notAnAmount(amount);
    const change = amount - this.nutrientsIn(cell);
    this.#cells[cell] += change;
    this.#total += change;
  }

  consume(cell: Cell, amount: number): void {
    const cells = this.#cells;
    if (!isAmount(amount, cells[cell] & NUTRIENTS)) throw slips.cantConsume(this, cell, amount);
    cells[cell] -= amount;
    this.#total -= amount;
  }

  /** The nutrients of every cell, in a new array. */
  nutrients(): Uint8Array {
    const cells = this.#cells;
    const nutrients = new Uint8Array(cells.length);
    for (let cell = 0; cell < cells.length; cell++) nutrients[cell] = cells[cell] & NUTRIENTS;
    return nutrients;
  }

  get totalNutrients(): number {
    return this.#total;
  }

  isAvailable(cell: Cell): boolean {
    return cell !== OFF_GRID && this.#cells[cell] < ONE_ORGANISM;
  }

  /** Reads the first `count` of `cells`, only to bring them into the cache. */
  preload(cells: Int32Array, count: number): void {
    const bytes = this.#cells;
    let read = 0;
    for (let at = 0; at < count; at++) read |= bytes[cells[at]];
    this.preloaded = read;
  }

  enter(cell: Cell): void {
    if (this.#cells[cell] < FULL) this.#cells[cell] += ONE_ORGANISM;
    else this.#overflow.set(cell, (this.#overflow.get(cell) ?? 0) + 1);
  }

  leave(cell: Cell): void {
    const rest = this.#cells[cell] < FULL ? 0 : this.#overflow.get(cell);
    if (rest) this.#overflow.set(cell, rest - 1);
    else this.#cells[cell] -= ONE_ORGANISM;
  }
}

/**
 * An organism's `position` is a copy, so `this.position.x += 1` moves nothing. Freezing the copy makes
 * that slip an error. It is slow, so it is done on grids of the size that a new species is tried on.
 */
class SmallDish extends Dish {
  override pointOf(cell: Cell): Point2 {
    const point = super.pointOf(cell);
    Object.freeze(point);
    return point;
  }
}

export function makeDish(width: number, height: number, nutrients: number): Dish {
  return new (width * height <= 64 * 64 ? SmallDish : Dish)(width, height, nutrients);
}

function isAmount(amount: number, most: number): boolean {
  return (amount & NUTRIENTS) === amount && amount <= most;
}
