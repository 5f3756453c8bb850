/**
 * Deepening that learns lower bounds, after the model checker IC3. See docs/solver-large.md.
 *
 * It proves that the start needs at least 2 moves, then 3, and so on. A state needs `k` moves if
 * each of its neighbours needs `k - 1`. Each such proof is kept as a lemma about a whole box of
 * states, which differ in the cars that played no part in it, and none of those is searched again.
 * The first proof that fails has walked down a shortest solution.
 */
import type { Metric, Slide } from "../search.ts";
import { farthest } from "./bits.ts";
import { type Layout, TARGET } from "./layout.ts";
import { Learner } from "./learner.ts";
import { Lemmas } from "./lemmas.ts";
import { type Memory, OutOfMemory } from "./memory.ts";
import { Surroundings } from "./surroundings.ts";
import { Traffic } from "./traffic.ts";
import { hasTrap } from "./trap.ts";
import type { Search } from "./turns.ts";

const LEMMAS_A_TURN = 256;
/** Each level of a proof is a call on the stack. */
const MAX_LEVEL = 1000;
/** A level is searched for a trap once a round adds less than this share to its lemmas. */
const SETTLED = 1 / 32;

export class Prover {
  /** The lemmas of level `k` are at index `k`. */
  readonly levels: Lemmas[] = [];
  readonly #layout: Layout;
  readonly #memory: Memory;
  readonly #traffic: Traffic;
  readonly #learner: Learner;
  /** For each level, what it says of the state that is being proved one level higher. */
  readonly #surroundings: Surroundings[] = [];
  /** For each level, its number of lemmas when it was last searched for a trap. */
  readonly #searched: number[] = [];
  /** Gathered as a failed proof unwinds, so last move first. */
  readonly #solution: Slide[] = [];
  #atLeast: number = 1;
  #learnt: number = 0;

  constructor(layout: Layout, metric: Metric, memory: Memory) {
    this.#layout = layout;
    this.#memory = memory;
    this.#traffic = new Traffic(layout, metric);
    this.#learner = new Learner(layout, metric, this.#traffic);
  }

  /** The start must not be solved, and the exit must be in the target's range. */
  *search(): Search {
    const { range, exit } = this.#layout;
    // All else follows from this: a state whose target is not at the exit needs a move.
    this.#addLevel(1).add(range.with(TARGET, range[TARGET] & ~(1 << exit)), []);
    for (let level = 2; level <= MAX_LEVEL; level++) {
      this.#addLevel(level);
      const before = this.levels.map((lemmas: Lemmas): number => lemmas.count);
      if (!(yield* this.#prove(level))) return { type: "solved", slides: this.#solution.reverse() };
      this.#atLeast = level;
      if (yield* this.#isTrapped(before)) return { type: "unsolvable" };
    }
    throw new OutOfMemory("the stack has no room for a deeper proof");
  }

  /**
   * Learns a lemma of this level that holds the traffic's state, or fails if that is nearer to the
   * exit. A lemma one level lower holds it already, since it is next to one of this level.
   */
  *#prove(level: number): Generator<number, boolean> {
    // The one lemma of level 1 holds every state but the solved ones.
    if (level === 1) return false;
    const traffic = this.#traffic;
    const around = this.#surroundings[level - 1];
    around.look();
    for (let car = 0; car < around.unknown.length; car++) {
      while (around.unknown[car] !== 0) {
        const from = traffic.positions[car];
        const to = farthest(around.unknown[car], from);
        traffic.put(car, to);
        if (!(yield* this.#prove(level - 1))) {
          this.#solution.push(this.#layout.slide(car, to - from));
          return false;
        }
        traffic.put(car, from);
        around.notice(car);
      }
    }
    this.#learner.learn(around, this.levels[level]);
    if (++this.#learnt % LEMMAS_A_TURN === 0) yield this.#atLeast;
    return true;
  }

  /** On a board with no solution, the lower levels stop growing and come to repeat each other. */
  *#isTrapped(before: readonly number[]): Generator<number, boolean> {
    for (let level = 2; level < this.levels.length; level++) {
      const { count } = this.levels[level];
      if (count === this.#searched[level] || count - before[level] > count * SETTLED) continue;
      this.#searched[level] = count;
      if (yield* hasTrap(this.levels[level], this.levels[level - 1], this.#atLeast)) return true;
    }
    return false;
  }

  #addLevel(level: number): Lemmas {
    this.levels[level] = new Lemmas(this.#layout, this.#memory);
    this.#surroundings[level] = new Surroundings(this.#traffic, this.levels[level]);
    return this.levels[level];
  }
}
