import type { Ink, Raster } from "../engine/drawing.ts";
import { isInk } from "../engine/guard.ts";
import { Random } from "../engine/random.ts";
import type { Metrics } from "../engine/world.ts";
import type { Dweller } from "./dweller.ts";
import { AROUND, type Cell, Grid, notACell, OFF_GRID } from "./grid.ts";
import { misuse } from "./plane.ts";
import { Population, updateEach } from "./population.ts";
import { Vacancies } from "./vacancies.ts";

const BARE: readonly Ink[] = [{ symbol: ".", colour: "#f4f1ea", label: "empty" }];

/** A grid where populations of dwellers live. It can be a simulation's whole state. */
export class Habitat extends Grid {
  readonly random: Random;
  readonly #populations: Population[] = [];
  /** @internal Made when first needed, so that a model with no use for it pays nothing. */
  vacancies: Vacancies | null = null;

  constructor(width: number, height: number, random: Random) {
    super(width, height);
    if (!(random instanceof Random)) throw misuse("a habitat", "the run's generator", random);
    this.random = random;
  }

  /** A new population, with no members yet. It is drawn over those that were added before. */
  addPopulation<T extends Dweller>(ink: Ink): Population<T> {
    if (!isInk(ink)) throw misuse("a population", "a symbol, a colour and a label", ink);
    const population = new Population<T>(this, ink);
    this.#populations.push(population);
    return population;
  }

  /** The living of all populations, in a new list. */
  dwellers<T extends Dweller = Dweller>(): T[] {
    const lists = this.#populations.map((each: Population): Dweller[] => each.members());
    return ([] as Dweller[]).concat(...lists) as T[];
  }

  /** Gives each dweller of every population a turn, in one fresh random order. */
  update(): void {
    updateEach(this.random.shuffle(this.dwellers()));
  }

  /** Whether the cell is on the grid, with no dweller in it. */
  isEmpty(cell: Cell): boolean {
    const isAbsent = (population: Population): boolean => population.countAt(cell) === 0;
    return cell !== OFF_GRID && this.#populations.every(isAbsent);
  }

  randomCell(): Cell {
    return this.random.int(this.size);
  }

  /** Throws if there is none. */
  randomEmptyCell(): Cell {
    this.vacancies ??= this.#findVacancies();
    return this.vacancies.pick(this.random);
  }

  /** One of the 8 cells around, or of the fewer at an edge. On a grid of one cell, that cell. */
  randomNeighbour(cell: Cell): Cell {
    if (!this.has(cell)) throw notACell(cell);
    if (this.size === 1) return cell;
    let neighbour = OFF_GRID;
    while (neighbour === OFF_GRID) neighbour = this.beside(cell, AROUND[this.random.int(8)]);
    return neighbour;
  }

  /** Draws the populations over the ground. `groundAt` chooses each cell's ink from `ground`, by index. */
  raster(ground: readonly Ink[] = BARE, groundAt?: (cell: Cell) => number): Raster {
    const cells = new Uint8Array(this.size);
    if (groundAt) for (let cell = 0; cell < cells.length; cell++) cells[cell] = groundAt(cell);
    const palette = [...ground];
    for (const population of this.#populations) {
      const ink = palette.push(population.ink) - 1;
      for (const member of population.members()) cells[member.cell] = ink;
    }
    return { width: this.width, height: this.height, cells, palette };
  }

  /** The size of each population, under its label. */
  metrics(): Metrics {
    const sizes: Record<string, number> = {};
    for (const { ink, size } of this.#populations)
      sizes[ink.label] = (sizes[ink.label] ?? 0) + size;
    return sizes;
  }

  #findVacancies(): Vacancies {
    const vacancies = new Vacancies(this.size);
    for (const dweller of this.dwellers()) vacancies.enter(dweller.cell);
    return vacancies;
  }
}
