import type { Random } from "../engine/random.ts";
import type { Cell } from "./grid.ts";

/** The cells where nobody lives, kept as a list, so that picking one is as quick in a crowd as in a desert. */
export class Vacancies {
  /** The first `#count` are the empty cells, in no order. */
  readonly #cells: Int32Array;
  #count: number;
  /** Where each empty cell is in that list. */
  readonly #places: Int32Array;
  readonly #dwellers: Int32Array;

  constructor(size: number) {
    this.#cells = new Int32Array(size);
    for (let cell = 0; cell < size; cell++) this.#cells[cell] = cell;
    this.#count = size;
    this.#places = this.#cells.slice();
    this.#dwellers = new Int32Array(size);
  }

  pick(random: Random): Cell {
    if (this.#count === 0) throw new RangeError("there is no empty cell: the grid is full");
    return this.#cells[random.int(this.#count)];
  }

  enter(cell: Cell): void {
    // The last in the list fills the gap.
    if (this.#dwellers[cell]++ === 0) this.#put(this.#cells[--this.#count], this.#places[cell]);
  }

  leave(cell: Cell): void {
    if (--this.#dwellers[cell] === 0) this.#put(cell, this.#count++);
  }

  #put(cell: Cell, place: number): void {
    this.#cells[place] = cell;
    this.#places[cell] = place;
  }
}
