import { Random } from "../../engine/random.ts";
import { type Cell, OFF_GRID } from "../../space/grid.ts";
import type { Point2 } from "../../space/plane.ts";
import { Bacterium } from "./bacterium.ts";
import { type Dish, MAX_NUTRIENTS, makeDish } from "./dish.ts";
import { Roster } from "./roster.ts";
import * as slips from "./slips.ts";

/** A grid of nutrients, the same amount in each cell at first, and the organisms that live on it. */
export class Environment {
  readonly width: number;
  readonly height: number;
  readonly random: Random;
  /** @internal */
  readonly dish: Dish;
  /** @internal */
  readonly roster: Roster;

  constructor(
    width: number,
    height: number,
    initialNutrients: number = MAX_NUTRIENTS,
    random: Random = new Random(0),
  ) {
    this.dish = makeDish(width, height, initialNutrients);
    this.width = width;
    this.height = height;
    this.random = random;
    this.roster = new Roster(this.dish);
  }

  /** In the order of adding. During a step it still has the dead, and not yet the newborn. */
  get organisms(): readonly Bacterium[] {
    return this.roster.members;
  }

  isValidPosition(position: Point2): boolean {
    return this.dish.cellAt(position) !== OFF_GRID;
  }

  /** Whether the position is on the grid, and no member of `organisms` is there. */
  isAvailable(position: Point2): boolean {
    return this.dish.isAvailable(this.dish.cellAt(position));
  }

  getNutrients(position: Point2): number {
    return this.dish.nutrientsIn(this.#cellAt(position));
  }

  setNutrients(position: Point2, amount: number): void {
    this.dish.setNutrients(this.#cellAt(position), amount);
  }

  /** Throws, changing nothing, if the cell holds fewer than `amount`. */
  consumeNutrients(position: Point2, amount: number): void {
    this.dish.consume(this.#cellAt(position), amount);
  }

  /** Called by `Bacterium`'s constructor. One that is born during a step waits for its end. */
  add(organism: Bacterium): void {
    const cell = Bacterium.cellOf(organism);
    if (Bacterium.wasAdded(organism)) throw slips.addedTwice();
    if (!this.dish.isAvailable(cell)) throw slips.taken(this.dish, cell);
    this.roster.add(organism);
  }

  /** One step: each organism is updated in order, and then the dead leave and the newborn join. */
  update(): void {
    this.roster.step();
  }

  #cellAt(position: Point2): Cell {
    const cell = this.dish.cellAt(position);
    if (cell === OFF_GRID) throw slips.offGrid(this.dish, position);
    return cell;
  }
}
