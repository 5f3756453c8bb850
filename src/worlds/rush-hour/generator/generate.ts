/** Makes distinct puzzles from a seed. See docs/generate.md. */
import { InputError } from "../../../engine/errors.ts";
import { Random } from "../../../engine/random.ts";
import { plural } from "../../../engine/text.ts";
import { GRADE_MOVES, type Grade, type Level } from "../levels.ts";
import type { Puzzle, Rated } from "../solver/search.ts";
import { bareLot } from "./changes.ts";
import { climb } from "./climb.ts";
import { Judge } from "./judge.ts";
import { lineOf, signatureOf } from "./naming.ts";
import { describeOrder, type Order, orderOf, type PuzzleRequest, usualMoves } from "./request.ts";

export interface Generated {
  /** One line, row by row. */
  readonly board: string;
  /** The fewest moves that solve it. */
  readonly moves: number;
}

export interface GenerateOptions {
  /**
   * Asked every few milliseconds, with the most moves met since the last puzzle. It can end the work,
   * but never changes which puzzles come. By default it is true after a fixed amount of work on one puzzle.
   */
  shouldStop?(hardest: number): boolean;
}

/** `shouldStop` by default, in the times that it is asked: about a minute on a 6x6 board. */
const PATIENCE = 300_000;
/** Climbs in a row that gave a puzzle made before, until spare cars are let in, and until giving up. */
const REPEATS = { beforeSpareCars: 30, most: 2000 } as const;
/** When this many climbs have ended at the same best and none got higher, that is taken for the top. */
const MOST_TIES = 30;
const NONE_LEFT = ", and there seems to be none";

/** Each puzzle as soon as it is made. Throws an `InputError` that says why if the rest can't be found. */
export function* generate(
  request: PuzzleRequest,
  { shouldStop }: GenerateOptions = {},
): Generator<Generated> {
  const maker = new Maker(orderOf(request));
  while (!maker.done) {
    let asked = 0;
    yield maker.next(new Judge(shouldStop ?? ((): boolean => ++asked > PATIENCE)));
  }
}

/** A new 6x6 puzzle. It takes milliseconds for a beginner, and seconds for an expert. */
export function puzzleOfGrade(grade: Grade, seed: number): Level {
  const [puzzle] = generate({ seed, ...GRADE_MOVES[grade] });
  return { ...puzzle, grade };
}

class Maker {
  readonly #order: Order;
  readonly #random: Random;
  /** The signature of each puzzle made, so that none is another with its cars slid about. */
  readonly #made: Set<string> = new Set();

  constructor(order: Order) {
    this.#order = order;
    this.#random = new Random(order.seed);
  }

  get done(): boolean {
    return this.#made.size === this.#order.count;
  }

  next(judge: Judge): Generated {
    const { minMoves, maxMoves, size, walls } = this.#order;
    const random = this.#random;
    const highestAim = Math.max(minMoves, Math.min(maxMoves, usualMoves(size)[1]));
    for (let [repeats, ties] = [0, 0]; repeats < REPEATS.most;) {
      const record = judge.hardest;
      const aim = random.between(minMoves, highestAim);
      const peak = climb(bareLot(size, walls, random), aim, judge, random);
      const rated = peak.moves >= minMoves ? judge.eased(peak, maxMoves) : null;
      const puzzle = rated && this.#unmade(rated, judge, repeats >= REPEATS.beforeSpareCars);
      if (judge.isStopped()) this.#giveUp(judge, " in the time allowed");
      if (puzzle) {
        this.#made.add(signatureOf(puzzle));
        return { board: lineOf(puzzle), moves: rated.moves };
      }
      if (rated) repeats++;
      else if (peak.moves >= record) ties = peak.moves > record ? 0 : ties + 1;
      if (ties === MOST_TIES) this.#giveUp(judge, NONE_LEFT);
    }
    this.#giveUp(judge, NONE_LEFT);
  }

  /** A form of the puzzle that was not made before, if it has one. */
  #unmade(rated: Rated, judge: Judge, spareCars: boolean): Puzzle | null {
    const isNew = (puzzle: Puzzle | null): boolean =>
      puzzle !== null && !this.#made.has(signatureOf(puzzle));
    return [judge.pruned(rated), spareCars ? rated.puzzle : null].find(isNew) ?? null;
  }

  #giveUp({ hardest }: Judge, why: string): never {
    const { minMoves, count } = this.#order;
    const made = this.#made.size;
    const found = made === 0 ? "found no" : `made ${made} of ${count}, but found no other`;
    const closest =
      hardest === 0 ? "none could be solved" : `the hardest needed ${plural(hardest, "move")}`;
    throw new InputError(
      `${found} ${describeOrder(this.#order)}${why}${hardest < minMoves ? `: ${closest}` : ""}`,
    );
  }
}
