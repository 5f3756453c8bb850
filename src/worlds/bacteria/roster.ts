/**
 * The list of organisms, and the step that goes through it. The result is just that of
 *
 *     for (const organism of organisms) organism.update();
 *     organisms = [...organisms, ...newborn].filter((organism) => organism.alive);
 *
 * but on a large grid that code spends most of its time waiting for memory. Two things mend that.
 *
 * Each organism is somewhere else on the grid, and its rule can't go on until its cell has come. A
 * processor can wait for many reads at once if nothing hangs on their results, so we read the cells
 * of a whole batch first, and the rules then find them in the cache.
 *
 * And the dead are noted as their turns end, so that the living are not fetched a second time.
 */
import { Bacterium } from "./bacterium.ts";
import type { Dish } from "./dish.ts";
import * as slips from "./slips.ts";

const BATCH = 256;
const batchCells = new Int32Array(BATCH);

export class Roster {
  /** How often a member has died or been revived since the last step. `Bacterium` counts this. */
  changes: number = 0;
  readonly #dish: Dish;
  readonly #list: Bacterium[] = [];
  /** The length that the list must have, to notice a change from outside. */
  #length: number = 0;
  #stepping: boolean = false;
  /** What organisms are shown of the list during a step. */
  #shown: readonly Bacterium[] | null = null;
  /** The first `#births` were born in the step under way. The list is kept, since growing one is slow. */
  readonly #newborn: (Bacterium | null)[] = [];
  #births: number = 0;
  /** The first `#deaths` are the places of the dead in the list, in order. */
  #graves: Int32Array = new Int32Array(0);
  #deaths: number = 0;

  constructor(dish: Dish) {
    this.#dish = dish;
  }

  get members(): readonly Bacterium[] {
    if (!this.#stepping) return this.#list;
    // An organism that sorted the list itself would make the step miss some, and update others twice.
    this.#shown ??= Object.freeze(this.#list.slice());
    return this.#shown;
  }

  add(organism: Bacterium): void {
    if (!this.#stepping) this.#admit(organism);
    else if (this.#births < 100_000 + 4 * this.#dish.size) this.#newborn[this.#births++] = organism;
    else throw slips.endlessBirths();
  }

  step(): void {
    if (this.#stepping) throw slips.stepInsideStep();
    if (this.#list.length !== this.#length) throw slips.listChanged();
    if (this.#graves.length < this.#length) this.#graves = new Int32Array(2 * this.#length);
    this.#stepping = true;
    try {
      for (let from = 0; from < this.#length; from += BATCH) this.#updateBatch(from);
    } finally {
      this.#stepping = false;
      this.#shown = null;
      // They differ if one killed or revived another whose turn was over, or if one threw.
      if (this.#deaths !== this.changes) this.#findDead();
      this.#removeDead();
      this.#admitNewborn();
      this.#list.length = this.#length;
    }
  }

  #updateBatch(from: number): void {
    const list = this.#list;
    const to = Math.min(from + BATCH, this.#length);
    for (let at = from; at < to; at++) batchCells[at - from] = Bacterium.cellOf(list[at]);
    this.#dish.preload(batchCells, to - from);
    for (let at = from; at < to; at++) {
      const organism = list[at];
      organism.update();
      if (!organism.alive) this.#graves[this.#deaths++] = at;
    }
  }

  #findDead(): void {
    this.#deaths = 0;
    for (let at = 0; at < this.#length; at++) {
      if (!this.#list[at].alive) this.#graves[this.#deaths++] = at;
    }
  }

  /** Closes the gaps in place, which is much faster than building a new list. */
  #removeDead(): void {
    const [list, graves, deaths] = [this.#list, this.#graves, this.#deaths];
    for (let dead = 0; dead < deaths; dead++) {
      this.#dish.leave(Bacterium.setListed(list[graves[dead]], false));
    }
    for (let dead = 1; dead <= deaths; dead++) {
      const nextGrave = dead < deaths ? graves[dead] : this.#length;
      for (let at = graves[dead - 1] + 1; at < nextGrave; at++) list[at - dead] = list[at];
    }
    this.#length -= deaths;
    this.#deaths = this.changes = 0;
  }

  #admitNewborn(): void {
    for (let at = 0; at < this.#births; at++) {
      const organism = this.#newborn[at];
      if (organism?.alive) this.#admit(organism);
    }
    this.#newborn.fill(null, 0, this.#births);
    this.#births = 0;
  }

  #admit(organism: Bacterium): void {
    this.#dish.enter(Bacterium.setListed(organism, true));
    this.#list[this.#length++] = organism;
  }
}
