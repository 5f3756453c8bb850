import type { Random } from "../engine/random.ts";
import { type Cell, notACell } from "./grid.ts";
import type { Habitat } from "./habitat.ts";
import { misuse, type Point2 } from "./plane.ts";
import type { Population } from "./population.ts";

/** An agent that lives in a cell of a habitat. Extend it, and put its rule in `update`. */
export class Dweller<H extends Habitat = Habitat> {
  declare readonly habitat: H;
  declare readonly population: Population;
  #cell: Cell = 0;
  #alive: boolean = true;
  /** @internal The members of a population that share a cell form a chain. */
  nextInCell: Dweller | null = null;
  /** @internal */
  previousInCell: Dweller | null = null;

  /** Joins the population at once, but is not updated before the population's next turn. */
  constructor(population: Population, cell: Cell) {
    if (population?.habitat === undefined) {
      throw misuse("a dweller", "its population and its cell", population);
    }
    if (!population.habitat.has(cell)) throw notACell(cell);
    this.habitat = population.habitat as H;
    this.population = population;
    this.#cell = cell;
    population.admit(this);
  }

  get cell(): Cell {
    return this.#cell;
  }

  get position(): Point2 {
    return this.habitat.pointOf(this.#cell);
  }

  get alive(): boolean {
    return this.#alive;
  }

  /** The run's generator. */
  get random(): Random {
    return this.habitat.random;
  }

  /** What it does in each step. */
  update(): void {}

  /** Goes to any cell, whoever else is there. The dead stay where they are. */
  moveTo(cell: Cell): void {
    if (!this.habitat.has(cell)) throw notACell(cell);
    if (!this.#alive) return;
    this.population.leave(this, this.#cell);
    this.#cell = cell;
    this.population.enter(this, cell);
  }

  /** A new dweller of the same class, in the same population and cell. */
  bear(): this {
    const Kind = this.constructor as new (population: Population, cell: Cell) => this;
    return new Kind(this.population, this.#cell);
  }

  /** Leaves its cell and its population at once, and is never updated again. */
  die(): void {
    if (!this.#alive) return;
    this.#alive = false;
    this.population.dismiss(this);
  }
}
