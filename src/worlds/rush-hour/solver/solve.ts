/** The one way to solve a board. It chooses the search. */
import { InputError } from "../../../engine/errors.ts";
import { Board } from "../board.ts";
import { type CarData, writeMove } from "../car.ts";
import type { Cell, Layout } from "../layout.ts";
import { countLanes, fitsLanes, searchLanes } from "./lanes/index.ts";
import { countLarge, searchLarge } from "./large/index.ts";
import type { Limits, Metric, Piece, Puzzle, Slide, Verdict } from "./search.ts";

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
  return solveValid(checked(board), options.metric ?? "moves", limitsOf(options));
}

/** The positions that can be reached, those past the goal included; `null` if a limit came first. */
export function countStates(board: Board, limits: Partial<Limits> = {}): number | null {
  return countValid(checked(board), limitsOf(limits));
}

/** `solve` for a layout that is known to be valid, which saves building a board for each line of a file. */
export function solveValid(layout: Layout, metric: Metric, limits: Limits): Answer {
  const verdict = search(puzzleOf(layout), metric, limits);
  if (verdict.type === "solved") return solvedBy(verdict.slides, layout);
  if (verdict.type === "unsolvable") return { solvable: false, ...NO_SOLUTION };
  return { solvable: null, ...NO_SOLUTION, atLeast: verdict.atLeast, stopped: verdict.why };
}

export function search(puzzle: Puzzle, metric: Metric, limits: Limits): Verdict {
  return (fitsLanes(puzzle) ? searchLanes : searchLarge)(puzzle, metric, limits);
}

export function countValid(layout: Layout, limits: Limits): number | null {
  const puzzle = puzzleOf(layout);
  return (fitsLanes(puzzle) ? countLanes : countLarge)(puzzle, limits);
}

/** A board as the searches take it. */
export function puzzleOf({ size, cars, walls }: Layout): Puzzle {
  return {
    size,
    pieces: cars.map(pieceOf),
    walls: walls.map((wall: Cell): number => wall[0] * size + wall[1]),
  };
}

function pieceOf({ orientation, length, row, column }: CarData): Piece {
  const horizontal = orientation === "h";
  return {
    horizontal,
    length,
    lane: horizontal ? row : column,
    position: horizontal ? column : row,
  };
}

function checked(board: Board): Layout {
  if (!(board instanceof Board))
    throw new TypeError("expected a Board: make one with Board.load(text)");
  if (board.cars.length === 0) throw new InputError("the board has no cars");
  return board;
}

export function limitsOf({ maxBytes, shouldStop, onBound }: Partial<Limits>): Limits {
  return {
    maxBytes: maxBytes ?? DEFAULT_MAX_BYTES,
    shouldStop: shouldStop ?? ((): boolean => false),
    onBound: onBound ?? ((): void => {}),
  };
}

/** Slides of one car in a row make one move. */
function solvedBy(slides: readonly Slide[], { cars }: Layout): Solved {
  const solution: string[] = [];
  let steps = 0;
  let by = 0;
  for (let at = 0; at < slides.length; at++) {
    by += slides[at].by;
    if (at + 1 < slides.length && slides[at + 1].piece === slides[at].piece) continue;
    solution.push(writeMove(cars[slides[at].piece].name, by));
    steps += Math.abs(by);
    by = 0;
  }
  return { solvable: true, moves: solution.length, steps, solution };
}
