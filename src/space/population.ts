import type { Ink } from "../engine/drawing.ts";
import type { Dweller } from "./dweller.ts";
import { type Cell, notACell, OFF_GRID } from "./grid.ts";
import type { Habitat } from "./habitat.ts";

/** The dwellers of one sort, any number to a cell. `Habitat.addPopulation` makes one. */
export class Population<T extends Dweller = Dweller> {
  readonly habitat: Habitat;
  /** How its members are drawn. */
  readonly ink: Ink;
  /** In the order of birth. The dead stay until the list is next needed, since removing one is slow. */
  readonly #listed: T[] = [];
  #size: number = 0;
  /** Counting on a typed array is several times faster than visiting the members. */
  readonly #counts: Int32Array;
  /** The start of each cell's chain of members. */
  readonly #firsts: (Dweller | null)[];

  constructor(habitat: Habitat, ink: Ink) {
    this.habitat = habitat;
    this.ink = ink;
    this.#counts = new Int32Array(habitat.size);
    this.#firsts = new Array(habitat.size).fill(null);
  }

  /** How many are alive. */
  get size(): number {
    return this.#size;
  }

  /** The living, oldest first, in a new list that births and deaths don't change. */
  members(): T[] {
    const listed = this.#listed;
    if (listed.length > this.#size) {
      let kept = 0;
      for (let at = 0; at < listed.length; at++) if (listed[at].alive) listed[kept++] = listed[at];
      listed.length = kept;
    }
    return listed.slice();
  }

  /** Gives each member a turn, in a fresh random order. */
  update(): void {
    updateEach(this.habitat.random.shuffle(this.members()));
  }

  /** The member that came to the cell last, if any is there. */
  oneAt(cell: Cell): T | undefined {
    return this.countAt(cell) > 0 ? (this.#firsts[cell] as T) : undefined;
  }

  allAt(cell: Cell): T[] {
    const found: T[] = [];
    let member: Dweller | null | undefined = this.oneAt(cell);
    for (; member; member = member.nextInCell) found.push(member as T);
    return found;
  }

  /** None are at `OFF_GRID`. */
  countAt(cell: Cell): number {
    if (this.habitat.has(cell)) return this.#counts[cell];
    if (cell === OFF_GRID) return 0;
    throw notACell(cell);
  }

  /** The members within `radius` of the cell, diagonals too, but not those in the cell itself. */
  countAround(cell: Cell, radius: number = 1): number {
    const { left, right, top, bottom } = this.habitat.square(cell, radius);
    const { width } = this.habitat;
    const counts = this.#counts;
    let count = 0;
    for (let row = top * width; row <= bottom * width; row += width) {
      for (let each = row + left; each <= row + right; each++) count += counts[each];
    }
    return count - counts[cell];
  }

  // The rest is called by `Dweller`, to keep the population true.

  /** @internal */
  admit(member: T): void {
    this.#listed.push(member);
    this.#size++;
    this.enter(member, member.cell);
  }

  /** @internal */
  dismiss(member: T): void {
    this.#size--;
    this.leave(member, member.cell);
  }

  /** @internal */
  enter(member: T, cell: Cell): void {
    const next = this.#firsts[cell];
    if (next !== null) next.previousInCell = member;
    member.nextInCell = next;
    this.#firsts[cell] = member;
    this.#counts[cell]++;
    this.habitat.vacancies?.enter(cell);
  }

  /** @internal */
  leave(member: T, cell: Cell): void {
    const { previousInCell: previous, nextInCell: next } = member;
    if (next !== null) next.previousInCell = previous;
    if (previous !== null) previous.nextInCell = next;
    else this.#firsts[cell] = next;
    member.previousInCell = member.nextInCell = null;
    this.#counts[cell]--;
    this.habitat.vacancies?.leave(cell);
  }
}

/** Skips any that die before their turn. */
export function updateEach(dwellers: readonly Dweller[]): void {
  for (let at = 0; at < dwellers.length; at++) if (dwellers[at].alive) dwellers[at].update();
}
