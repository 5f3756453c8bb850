/**
 * The generator's use of the solver. A search's effort is counted in the times that it asks whether to
 * stop, and never by a clock, so a seed gives the same puzzles on every machine.
 */
import type { Puzzle, Rated, Slide, Verdict } from "../solver/search.ts";
import { limitsOf, search } from "../solver/solve.ts";
import { afterSlides, withoutCar } from "./changes.ts";

/** Most changes are thrown away, so they get little effort. A finished puzzle gets more. */
const EFFORT = { change: 20, finish: 2000 } as const;

/** Serves the search for one puzzle. */
export class Judge {
  /** The most moves that any puzzle so far has needed. */
  hardest: number = 0;
  readonly #shouldStop: (hardest: number) => boolean;
  #stopped: boolean = false;

  constructor(shouldStop: (hardest: number) => boolean) {
    this.#shouldStop = shouldStop;
  }

  /** Once it is true, the judge's answers mean nothing. */
  isStopped(): boolean {
    this.#stopped ||= this.#shouldStop(this.hardest);
    return this.#stopped;
  }

  met(moves: number): void {
    this.hardest = Math.max(this.hardest, moves);
  }

  /** A shortest solution, or `null` if there is none or if it is slow to find. */
  trySolving(puzzle: Puzzle, effort: number = EFFORT.change): readonly Slide[] | null {
    const verdict = this.#search(puzzle, effort);
    return verdict.type === "solved" ? verdict.slides : null;
  }

  /** The puzzle after as much of its solution as leaves `most` moves to make. */
  eased(rated: Rated, most: number): Rated | null {
    if (rated.moves <= most) return rated;
    const slides = this.trySolving(rated.puzzle, EFFORT.finish);
    return slides && { puzzle: afterSlides(rated.puzzle, slides.slice(0, -most)), moves: most };
  }

  /**
   * The puzzle without the cars that don't matter: those without which it needs as many moves. `null` if
   * that can't be told. One pass is enough, since taking a car away never makes a puzzle harder.
   */
  pruned({ puzzle: whole, moves }: Rated): Puzzle | null {
    let puzzle = whole;
    for (let index = whole.pieces.length - 1; index > 0; index--) {
      const smaller = withoutCar(puzzle, index);
      const slides = this.trySolving(smaller, EFFORT.finish);
      if (slides === null) return null;
      if (slides.length === moves) puzzle = smaller;
    }
    return puzzle;
  }

  #search(puzzle: Puzzle, effort: number): Verdict {
    let asked = 0;
    const shouldStop = (): boolean => ++asked > effort || this.isStopped();
    return search(puzzle, "moves", limitsOf({ shouldStop }));
  }
}
