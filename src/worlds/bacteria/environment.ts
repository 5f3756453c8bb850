import { Random } from "../../engine/random.ts";
import { type Cell, OFF_GRID } from "../../space/grid.ts";
import type { Point2 } from "../../space/plane.ts";
import { Bacterium } from "./bacterium.ts";
import { Dish, MAX_NUTRIENTS } from "./dish.ts";
import * as slips from "./slips.ts";
import { updateEach } from "./turns.ts";

/** A grid of nutrients, the same amount in each cell at first, and the organisms that live on it. */
export class Environment {
  readonly width: number;
  readonly height: number;
  readonly random: Random;
  /** @internal */
  readonly dish: Dish;
  readonly #organisms: Bacterium[] = [];
  /** The length that `#organisms` must have, to notice a change from outside. */
  #count: number = 0;
  #stepping: boolean = false;
  /** The first `#births` were born in the step under way. The list is kept, since growing one is slow. */
  readonly #newborn: (Bacterium | null)[] = [];
  #births: number = 0;
  /** What organisms are shown of the list during a step. */
  #copy: readonly Bacterium[] | null = null;
  readonly #maxBirths: number;

  constructor(
    width: number,
    height: number,
    initialNutrients: number = MAX_NUTRIENTS,
    random: Random = new Random(0),
  ) {
    this.dish = new Dish(width, height, initialNutrients);
    this.width = width;
    this.height = height;
    this.random = random;
    this.#maxBirths = 100_000 + 4 * this.dish.size;
  }

  /** In the order of adding. During a step it still has the dead, and not yet the newborn. */
  get organisms(): readonly Bacterium[] {
    if (!this.#stepping) return this.#organisms;
    // An organism that sorted the list itself would make the step miss some, and update others twice.
    this.#copy ??= Object.freeze(this.#organisms.slice());
    return this.#copy;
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
    if (!this.#stepping) this.#join(organism);
    else if (this.#births < this.#maxBirths) this.#newborn[this.#births++] = organism;
    else throw slips.endlessBirths();
  }

  /** One step: each organism is updated in order, and then the dead leave and the newborn join. */
  update(): void {
    if (this.#stepping) throw slips.stepInsideStep();
    if (this.#organisms.length !== this.#count) throw slips.listChanged();
    this.#stepping = true;
    try {
      updateEach(this.#organisms, this.dish);
    } finally {
      this.#stepping = false;
      this.#copy = null;
      this.#removeDead();
      this.#admitNewborn();
      this.#organisms.length = this.#count;
    }
  }

  #join(organism: Bacterium): void {
    this.dish.enter(Bacterium.setListed(organism, true));
    this.#organisms[this.#count++] = organism;
  }

  /** Closes the gaps in place, which is much faster than building a new list. */
  #removeDead(): void {
    const organisms = this.#organisms;
    let kept = 0;
    for (let at = 0; at < organisms.length; at++) {
      const organism = organisms[at];
      if (organism.alive) organisms[kept++] = organism;
      else this.dish.leave(Bacterium.setListed(organism, false));
    }
    this.#count = kept;
  }

  #admitNewborn(): void {
    for (let at = 0; at < this.#births; at++) {
      const organism = this.#newborn[at];
      if (organism?.alive) this.#join(organism);
    }
    this.#newborn.fill(null, 0, this.#births);
    this.#births = 0;
  }

  #cellAt(position: Point2): Cell {
    const cell = this.dish.cellAt(position);
    if (cell === OFF_GRID) throw slips.offGrid(this.dish, position);
    return cell;
  }
}
