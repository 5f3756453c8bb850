/** The one way to solve a board. It chooses the search. */
import type { Board } from "../board.ts";
import { writeMove } from "../car.ts";
import type { Cell } from "../layout.ts";
import { countLarge, searchLarge } from "./large/index.ts";
import type { Limits, Metric, Puzzle, Slide } from "./search.ts";

export const DEFAULT_MAX_BYTES: number = 1024 * 1024 * 1024;

export interface SolveOptions extends Partial<Limits> {
  /** What to have the fewest of. Moves by default. */
  readonly metric?: Metric;
}

/** Nothing here is a guess: a solution is proved shortest, and a board proved unsolvable. */
export type Answer = Solved | Unsolvable | Stopped;

export interface Solved {
  readonly solvable: true;
  /** `moves` and `steps` both measure this solution, whichever was made fewest. */
  readonly moves: number;
  readonly steps: number;
  readonly solution: readonly string[];
}

interface NoSolution {
  readonly moves: null;
  readonly steps: null;
  readonly solution: null;
}

export interface Unsolvable extends NoSolution {
  readonly solvable: false;
}

/** A limit came first. */
export interface Stopped extends NoSolution {
  readonly solvable: null;
  /** Any solution needs this many moves or more, or steps if those were asked for. */
  readonly atLeast: number;
  readonly stopped: "asked" | "memory";
}

export const NO_SOLUTION: NoSolution = { moves: null, steps: null, solution: null };

/** A shortest solution from the board's present position. The board is left as it is. */
export function solve(board: Board, options: SolveOptions = {}): Answer {
  const verdict = searchLarge(puzzleOf(board), options.metric ?? "moves", limitsOf(options));
  if (verdict.type === "solved") return solvedBy(verdict.slides, board);
  if (verdict.type === "unsolvable") return { solvable: false, ...NO_SOLUTION };
  return { solvable: null, ...NO_SOLUTION, atLeast: verdict.atLeast, stopped: verdict.why };
}

/** The positions that can be reached, those past the goal included; `null` if a limit came first. */
export function countStates(board: Board, limits: Partial<Limits> = {}): number | null {
  return countLarge(puzzleOf(board), limitsOf(limits));
}

/** A board as the searches take it. */
export function puzzleOf({ size, target, cars, walls }: Board): Puzzle {
  return {
    size,
    pieces: [target, ...cars.slice(1)],
    walls: walls.map(([row, column]: Cell): number => row * size + column),
  };
}

function limitsOf({ maxBytes, shouldStop, onBound }: Partial<Limits>): Limits {
  return {
    maxBytes: maxBytes ?? DEFAULT_MAX_BYTES,
    shouldStop: shouldStop ?? ((): boolean => false),
    onBound: onBound ?? ((): void => {}),
  };
}

/** Slides of one car in a row make one move. */
function solvedBy(slides: readonly Slide[], board: Board): Solved {
  const solution: string[] = [];
  let [steps, by] = [0, 0];
  for (let at = 0; at < slides.length; at++) {
    by += slides[at].by;
    if (at + 1 < slides.length && slides[at + 1].piece === slides[at].piece) continue;
    solution.push(writeMove(board.cars[slides[at].piece].name, by));
    steps += Math.abs(by);
    by = 0;
  }
  return { solvable: true, moves: solution.length, steps, solution };
}
