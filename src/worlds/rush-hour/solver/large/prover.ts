/**
 * Deepening that learns lower bounds, after the model checker IC3. See docs/solver-large.md.
 *
 * It proves that the start needs at least 2 moves, then 3, and so on. A state needs `k` moves if
 * each of its neighbours needs `k - 1`. Each such proof is kept as a lemma about a whole box of
 * states, which differ in the cars that played no part in it, and none of those is searched again.
 * The first proof that fails has walked down a shortest solution.
 *
 * Levels count tolls rather than moves (see tolls.ts), so a neighbour needs `k` less its move's toll.
 */
import type { Metric, Slide } from "../search.ts";
import { farthest } from "./bits.ts";
import { type Layout, TARGET } from "./layout.ts";
import { Learner } from "./learner.ts";
import { Lemmas, levelAfter } from "./lemmas.ts";
import { type Memory, OutOfMemory } from "./memory.ts";
import { Surroundings } from "./surroundings.ts";
import { ENTERING, LEAVING, PLAIN, Tolls } from "./tolls.ts";
import { Traffic } from "./traffic.ts";
import { hasTrap } from "./trap.ts";
import type { Search } from "./turns.ts";

const FAILED = -1;
const LEMMAS_A_TURN = 128;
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
  readonly #tolls: Tolls;
  readonly #learner: Learner;
  /** For each call of `#prove` on the stack, its state's surroundings, by toll. */
  readonly #frames: Surroundings[][] = [];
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
    this.#tolls = new Tolls(layout, this.#traffic);
    this.#learner = new Learner(layout, metric, this.#traffic, this.#tolls);
  }

  /** The start must not be solved, and the exit must be in the target's range. */
  *search(): Search {
    const { range, exit } = this.#layout;
    // All else follows from this: a state whose target is not at the exit must move it.
    this.#addLevel(1).add(range.with(TARGET, range[TARGET] & ~(1 << exit)), []);
    const blockers = this.#tolls.countBlockers();
    this.#atLeast = blockers + 1;
    for (let level = 2; level <= MAX_LEVEL; level++) {
      this.#addLevel(level);
      const before = this.levels.map((lemmas: Lemmas): number => lemmas.count);
      const lemma = yield* this.#prove(level, 0);
      if (lemma === FAILED) return { type: "solved", slides: this.#solution.reverse() };
      this.#atLeast = blockers + level;
      if (yield* this.#isTrapped(before)) return { type: "unsolvable" };
    }
    throw new OutOfMemory("the stack has no room for a deeper proof");
  }

  /**
   * Returns a lemma of this level that holds the traffic's state, or fails if that is nearer to the
   * exit. A lemma one level lower holds it already, from the round before.
   */
  *#prove(level: number, depth: number): Generator<number, number> {
    // The one lemma of level 1 holds every state but the solved ones.
    if (level === 1) return FAILED;
    const traffic = this.#traffic;
    const frame = this.#frame(depth);
    for (let toll = LEAVING; toll <= ENTERING; toll++) {
      const around = frame[toll];
      const next = levelAfter(level, toll);
      around.look(this.levels[next], toll === ENTERING ? frame[PLAIN] : undefined);
      for (let car = 0; car < traffic.positions.length;) {
        // What holds after a blocker has left often holds before it, too.
        if (toll === LEAVING && around.holders.count > 0) return around.holders.items[0];
        if (around.unknown(car) === 0) {
          car++;
          continue;
        }
        const from = traffic.positions[car];
        const to = farthest(around.unknown(car), from);
        traffic.put(car, to);
        const lemma = yield* this.#prove(next, depth + 1);
        traffic.put(car, from);
        if (lemma === FAILED) {
          this.#solution.push(this.#layout.slide(car, to - from));
          return FAILED;
        }
        around.notice(lemma, car);
      }
    }
    if (++this.#learnt % LEMMAS_A_TURN === 0) yield this.#atLeast;
    return this.#learner.learn(frame, this.levels[level]);
  }

  /** On a board with no solution, the lower levels stop growing and come to repeat each other. */
  *#isTrapped(before: readonly number[]): Generator<number, boolean> {
    for (let level = 2; level < this.levels.length; level++) {
      const { count } = this.levels[level];
      if (count === this.#searched[level] || count - before[level] > count * SETTLED) continue;
      this.#searched[level] = count;
      if (yield* hasTrap(this.levels, level, this.#atLeast)) return true;
    }
    return false;
  }

  #frame(depth: number): readonly Surroundings[] {
    this.#frames[depth] ??= [LEAVING, PLAIN, ENTERING].map(
      (toll: number): Surroundings => new Surroundings(this.#traffic, this.#tolls, toll),
    );
    return this.#frames[depth];
  }

  #addLevel(level: number): Lemmas {
    this.levels[level] = new Lemmas(this.#layout, this.#memory);
    return this.levels[level];
  }
}
