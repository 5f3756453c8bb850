import { CAVES, TUNNELS } from "../caves.ts";
import type { Note, Sensed } from "../events.ts";
import type { WumpusParams } from "../params.ts";
import { has, NEXT_DOOR } from "./cave-set.ts";
import { Census, type Evidence } from "./census.ts";
import { type Shot, shotOf } from "./shots.ts";

/** Sums of chances are rounded, so a difference below this is none. */
export const NEGLIGIBLE = 1e-9;

interface Knowledge extends Evidence {
  /**
   * Until it flees the Wumpus is in its lair, which has no other hazard. From then on it can be
   * anywhere, and this says for each cave how well its being there fits the signs.
   */
  readonly refuge: readonly number[] | null;
}

/** Something that the hunter may come to believe, and its chance. */
export type Prospect = readonly [belief: Belief, chance: number];

/**
 * All that follows from a journal, as exact chances. A belief never changes: `after` gives a new one,
 * so a player can also ask what it would believe if something happened.
 */
export class Belief {
  /** Where the hunter last learnt something. */
  readonly cave: number;
  /** How many times the hunter has learnt something. */
  readonly age: number;
  readonly #known: Knowledge;
  #census: Census | null = null;
  #wumpus: readonly number[] | null = null;

  private constructor(known: Knowledge, cave: number, age: number) {
    this.#known = known;
    this.cave = cave;
    this.age = age;
  }

  static from(history: readonly Note[], counts: Pick<WumpusParams, "pits" | "bats">): Belief {
    const { pits, bats } = counts;
    const warnings = CAVES.map((): undefined => undefined);
    const lair = CAVES.map((): number => 1);
    let belief = new Belief({ pits, bats, warnings, roosts: 0, lair, refuge: null }, 0, 0);
    for (const note of history) belief = belief.after(note);
    return belief;
  }

  /** The belief once `note` is known too. A note that holds no news gives this very belief. */
  after(note: Note): Belief {
    const known = this.#known;
    switch (note.type) {
      case "sensed":
        return this.#afterSensing(note);
      case "missed":
        return this.afterMiss(shotOf(note.from, note.cave, note.distance));
      case "snatched":
        return this.#next({ ...known, roosts: known.roosts | (1 << note.from) }, note.cave);
      case "scared": {
        const lair = known.refuge === null ? ONLY[note.cave] : known.lair;
        return this.#next({ ...known, lair, refuge: SMELLS[note.cave][1] }, note.cave);
      }
    }
  }

  /** The same belief, for a hunter whose walks start from another cave. */
  at(cave: number): Belief {
    return new Belief(this.#known, cave, this.age);
  }

  afterMiss(shot: Shot): Belief {
    return this.#next(withSign(this.#known, shot.misses), shot.from);
  }

  /** What the hunter may sense on walking into a new cave. The chances add up to that of finding it empty. */
  prospectsIn(cave: number): Prospect[] {
    const atMost = (chances: readonly number[], inAll: number): number =>
      Math.min(inAll, TUNNELS[cave].filter((next: number): boolean => chances[next] > 0).length);
    const mostPits = atMost(this.census.pit, this.#known.pits);
    const mostBats = atMost(this.census.bats, this.#known.bats);
    const mostSmells = atMost(this.wumpus, 1);
    const prospects: Prospect[] = [];
    for (let pits = 0; pits <= mostPits; pits++) {
      for (let bats = 0; bats <= mostBats; bats++) {
        for (let wumpus = 0; wumpus <= mostSmells; wumpus++) {
          const next = this.#afterSensing({ type: "sensed", cave, pits, bats, wumpus });
          if (next.#weight > 0) prospects.push([next, next.#weight / this.#weight]);
        }
      }
    }
    return prospects;
  }

  get census(): Census {
    this.#census ??= new Census(this.#known);
    return this.#census;
  }

  /** For each cave, the chance that the Wumpus is there now. */
  get wumpus(): readonly number[] {
    const { refuge } = this.#known;
    this.#wumpus ??= refuge === null ? this.census.lair : normalised(refuge);
    return this.#wumpus;
  }

  hasVisited(cave: number): boolean {
    return this.#known.warnings[cave] !== undefined;
  }

  /** Whether the cave certainly has no pit, no bats and no Wumpus. */
  isSafe(cave: number): boolean {
    const { pit, bats } = this.census;
    return pit[cave] === 0 && bats[cave] === 0 && this.wumpus[cave] === 0;
  }

  /** The chance that walking into the cave wakes the Wumpus. Bats and pits act first. */
  wakeChance(cave: number): number {
    const { pit, bats } = this.census;
    return this.wumpus[cave] * (this.#known.refuge === null ? 1 : 1 - pit[cave] - bats[cave]);
  }

  /** The chance that the cave has nothing in it. */
  emptyChance(cave: number): number {
    const { pit, bats } = this.census;
    const chance = 1 - pit[cave] - bats[cave] - this.wakeChance(cave);
    return chance < NEGLIGIBLE ? 0 : chance;
  }

  /** The chance of sensing something is the weight after it over the weight before. */
  get #weight(): number {
    const { refuge } = this.#known;
    return this.census.weight * (refuge === null ? 1 : sum(refuge));
  }

  #afterSensing(sensed: Sensed): Belief {
    const { cave } = sensed;
    const { warnings, refuge, lair } = this.#known;
    const sign = SMELLS[cave][sensed.wumpus];
    const ruledOut = (fit: number, place: number): boolean => fit > 0 && sign[place] === 0;
    if (this.hasVisited(cave) && !(refuge ?? lair).some(ruledOut)) return this;
    const known = { ...this.#known, warnings: warnings.with(cave, sensed) };
    return this.#next(withSign(known, sign), cave);
  }

  #next(known: Knowledge, cave: number): Belief {
    return new Belief(known, cave, this.age + 1);
  }
}

/** Bayes' rule: `sign` holds the chance of what was noticed, for each cave that the Wumpus might be in. */
function withSign(known: Knowledge, sign: readonly number[]): Knowledge {
  if (known.refuge !== null) return { ...known, refuge: times(known.refuge, sign) };
  return { ...known, lair: times(known.lair, sign) };
}

/** `ONLY[cave]` is 1 for that cave and 0 for the others. */
const ONLY = CAVES.map((cave: number): number[] =>
  CAVES.map((lair: number): number => Number(lair === cave)),
);

/** `SMELLS[cave][smelt]` is 1 for the caves where the Wumpus can be, given the smell (0 or 1) in `cave`. */
const SMELLS = CAVES.map((cave: number): number[][] => [
  CAVES.map((lair: number): number => Number(lair !== cave && !has(NEXT_DOOR[cave], lair))),
  CAVES.map((lair: number): number => Number(has(NEXT_DOOR[cave], lair))),
]);

function times(values: readonly number[], factors: readonly number[]): number[] {
  return values.map((value: number, cave: number): number => value * factors[cave]);
}

function sum(values: readonly number[]): number {
  return values.reduce((total: number, value: number): number => total + value, 0);
}

function normalised(values: readonly number[]): number[] {
  const total = sum(values);
  return values.map((value: number): number => value / total);
}
