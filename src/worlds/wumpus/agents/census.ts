/**
 * Exact chances, by counting the layouts that fit the evidence.
 *
 * There are too many layouts to list, but warnings speak only of the caves next to visited ones: the
 * fringe. So we list the ways to fill the fringe, which are few, and count by formula the ways to
 * spread the remaining hazards over the caves beyond it.
 */
import { CAVES, TUNNELS } from "../caves.ts";
import type { Warnings } from "../events.ts";
import { type CaveSet, EVERYWHERE, has, membersOf, NEXT_DOOR, sizeOf } from "./cave-set.ts";

export interface Evidence {
  /** How many pits and colonies there are in all. */
  readonly pits: number;
  readonly bats: number;
  /** For each cave that the hunter has stood in, its warnings. */
  readonly warnings: readonly (Warnings | undefined)[];
  /** The caves that are known to have bats. */
  readonly roosts: CaveSet;
  /** For each cave, how likely all the signs of the Wumpus would be, had it started there. */
  readonly lair: readonly number[];
}

const FACTORIALS: number[] = [1];
for (const cave of CAVES) FACTORIALS.push(FACTORIALS[cave] * (cave + 1));

export class Census {
  /** The layouts that fit, each counted by how well it explains the signs of the Wumpus. 0 if there is none. */
  weight: number = 0;
  /** How many ways to fill the fringe were listed: a measure of the work done. */
  fillings: number = 0;
  /** For each cave, the chance of a pit, of bats, and that the Wumpus started there. */
  readonly pit: number[] = zeros();
  readonly bats: number[] = zeros();
  readonly lair: number[] = zeros();
  readonly #evidence: Evidence;
  readonly #fringe: readonly number[];
  readonly #beyond: readonly number[];
  readonly #lairBeyond: number = 0;
  /** The visited caves. One of them may be the lair that the Wumpus has fled from. */
  readonly #visited: readonly number[];

  constructor(evidence: Evidence) {
    let [visited, near] = [0, 0];
    for (const cave of CAVES) {
      if (evidence.warnings[cave] === undefined) continue;
      visited |= 1 << cave;
      near |= NEXT_DOOR[cave];
    }
    const unknown = EVERYWHERE & ~visited & ~evidence.roosts;
    this.#evidence = evidence;
    this.#visited = membersOf(visited);
    this.#fringe = membersOf(unknown & near);
    this.#beyond = membersOf(unknown & ~near);
    for (const cave of this.#beyond) this.#lairBeyond += evidence.lair[cave];
    const fits = (cave: number): boolean => this.#fits(cave, 0, evidence.roosts, unknown);
    if (this.#visited.every(fits)) this.#fill(0, 0, evidence.roosts, unknown);
    if (this.weight > 0) this.#turnIntoChances();
  }

  /** Tries nothing, a pit and bats in the fringe's cave at `index`, and goes on with each that fits. */
  #fill(index: number, pits: CaveSet, bats: CaveSet, undecided: CaveSet): void {
    if (index === this.#fringe.length) {
      this.#count(pits, bats);
      return;
    }
    const cave = this.#fringe[index];
    const here = 1 << cave;
    const rest = undecided & ~here;
    if (this.#suits(cave, pits, bats, rest)) this.#fill(index + 1, pits, bats, rest);
    if (this.#suits(cave, pits | here, bats, rest)) this.#fill(index + 1, pits | here, bats, rest);
    if (this.#suits(cave, pits, bats | here, rest)) this.#fill(index + 1, pits, bats | here, rest);
  }

  #suits(cave: number, pits: CaveSet, bats: CaveSet, undecided: CaveSet): boolean {
    for (const next of TUNNELS[cave]) if (!this.#fits(next, pits, bats, undecided)) return false;
    return true;
  }

  /** Whether the warnings noticed in a cave, if it was visited, can still come true. */
  #fits(cave: number, pits: CaveSet, bats: CaveSet, undecided: CaveSet): boolean {
    const warnings = this.#evidence.warnings[cave];
    if (warnings === undefined) return true;
    const around = NEXT_DOOR[cave];
    const pitsDue = warnings.pits - sizeOf(pits & around);
    const batsDue = warnings.bats - sizeOf(bats & around);
    return pitsDue >= 0 && batsDue >= 0 && pitsDue + batsDue <= sizeOf(undecided & around);
  }

  /** Adds all the layouts that have just these pits and bats outside the caves beyond. */
  #count(pits: CaveSet, bats: CaveSet): void {
    const { lair } = this.#evidence;
    const room = this.#beyond.length;
    const pitsLeft = this.#evidence.pits - sizeOf(pits);
    const batsLeft = this.#evidence.bats - sizeOf(bats);
    const empty = room - pitsLeft - batsLeft;
    this.fillings++;
    if (pitsLeft < 0 || batsLeft < 0 || empty < 0) return;
    const ways =
      FACTORIALS[room] / (FACTORIALS[pitsLeft] * FACTORIALS[batsLeft] * FACTORIALS[empty]);

    // The Wumpus starts in a cave without a hazard: a near one, or one of the empty ones beyond.
    let lairNear = 0;
    for (const caves of [this.#visited, this.#fringe]) {
      for (const cave of caves) {
        if (has(pits | bats, cave)) continue;
        lairNear += lair[cave];
        this.lair[cave] += ways * lair[cave];
      }
    }
    const weight = ways * (lairNear + this.#lairBeyond * share(empty, room));
    this.weight += weight;
    for (const cave of membersOf(pits)) this.pit[cave] += weight;
    for (const cave of membersOf(bats)) this.bats[cave] += weight;
    for (const cave of this.#beyond) {
      const lairElsewhere = lairNear + (this.#lairBeyond - lair[cave]) * share(empty, room - 1);
      this.pit[cave] += ways * share(pitsLeft, room) * lairElsewhere;
      this.bats[cave] += ways * share(batsLeft, room) * lairElsewhere;
      this.lair[cave] += ways * share(empty, room) * lair[cave];
    }
  }

  #turnIntoChances(): void {
    for (const cave of CAVES) {
      this.pit[cave] /= this.weight;
      this.bats[cave] /= this.weight;
      this.lair[cave] /= this.weight;
    }
  }
}

function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

const ZEROS: readonly number[] = Array.from(new Float64Array(CAVES.length));

function zeros(): number[] {
  return ZEROS.slice();
}
