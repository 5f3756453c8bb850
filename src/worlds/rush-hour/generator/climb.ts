/**
 * Makes a puzzle harder by simulated annealing: change a car or two, and keep the change if the puzzle
 * needs no fewer moves. Now and then keep one that needs fewer, which gets the climb off a low peak.
 */
import type { Random } from "../../../engine/random.ts";
import { fitsLanes, hardestLanes } from "../solver/lanes/index.ts";
import type { Puzzle, Rated } from "../solver/search.ts";
import { addCar, emptyCells, moveWall, removeCar, slideCar, sweptCells } from "./changes.ts";
import type { Judge } from "./judge.ts";

/** A climb ends after this many changes without a new best. */
const STALL = 1000;
/** Hard puzzles are tight, so a set of cars that can reach more positions than this is not worth the time. */
const MOST_POSITIONS = 15_000;
const WALL_CHANCE = 0.1;

interface Foothold extends Rated {
  /** The cells that its solution drives through, if it was rated by solving. */
  readonly swept?: readonly number[];
}

/** The hardest puzzle met on the way from `lot`. It stops early at one that needs `aim` moves. */
export function climb(lot: Puzzle, aim: number, judge: Judge, random: Random): Rated {
  const step = fitsLanes(lot) ? stepSmall : stepLarge;
  let current: Foothold = { puzzle: lot, moves: 0 };
  let best = current;
  for (let stalled = 0; stalled < STALL && best.moves < aim && !judge.isStopped(); stalled++) {
    const next = step(current, random, judge);
    if (next === null || !random.chance(chanceToKeep(current.moves - next.moves))) continue;
    current = next;
    if (current.moves > best.moves) [best, stalled] = [current, 0];
    judge.met(current.moves);
  }
  return best;
}

/** A power of 3 is exact, where `Math.exp` may differ between engines and so change what a seed gives. */
function chanceToKeep(movesLost: number): number {
  return movesLost <= 0 ? 1 : 1 / 3 ** Math.min(movesLost, 30);
}

/** Up to 6x6, a set of cars is rated by the hardest of all its positions, so only the set matters. */
function stepSmall(from: Foothold, random: Random): Foothold | null {
  // Shuffling opens gaps in other places than the hardest position has them.
  let puzzle = repeat(random.between(0, 30), slideCar, from.puzzle, random);
  if (puzzle.walls.length > 0 && random.chance(WALL_CHANCE)) puzzle = moveWall(puzzle, random);
  else {
    puzzle = repeat(random.between(0, 2), removeCar, puzzle, random);
    puzzle = repeat(random.between(1, 2), addAnywhere, puzzle, random);
  }
  return hardestLanes(puzzle, MOST_POSITIONS);
}

/** A larger board has too many positions for that. It is solved, and a car is put in the solution's way. */
function stepLarge(from: Foothold, random: Random, judge: Judge): Foothold | null {
  let { puzzle } = from;
  if (puzzle.walls.length > 0 && random.chance(WALL_CHANCE)) puzzle = moveWall(puzzle, random);
  puzzle = repeat(random.between(0, 1), removeCar, puzzle, random);
  puzzle = repeat(random.between(0, 2), slideCar, puzzle, random);
  puzzle = addCar(puzzle, from.swept ?? [], random);
  const slides = judge.trySolving(puzzle);
  return slides && { puzzle, moves: slides.length, swept: sweptCells(puzzle, slides) };
}

function addAnywhere(puzzle: Puzzle, random: Random): Puzzle {
  return addCar(puzzle, emptyCells(puzzle), random);
}

type Change = (puzzle: Puzzle, random: Random) => Puzzle;

function repeat(times: number, change: Change, start: Puzzle, random: Random): Puzzle {
  let puzzle = start;
  for (let done = 0; done < times; done++) puzzle = change(puzzle, random);
  return puzzle;
}
