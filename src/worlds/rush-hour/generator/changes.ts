/** Random changes to a puzzle. Each gives a new, valid puzzle, which may well be unsolvable. */
import type { Random } from "../../../engine/random.ts";
import { exitRowOf } from "../layout.ts";
import type { Piece, Puzzle, Slide } from "../solver/search.ts";
import { NAMES } from "./naming.ts";

const TRUCK_CHANCE = 0.25;
const PLACING_TRIES = 30;

/** The target and the walls, with no other car. No wall stands in the exit row. */
export function bareLot(size: number, walls: number, random: Random): Puzzle {
  const lane = exitRowOf(size);
  const target: Piece = { horizontal: true, length: 2, lane, position: random.int(size - 3) };
  const lot: Puzzle = { size, pieces: [target], walls: [] };
  return { ...lot, walls: random.shuffle(wallSites(lot)).slice(0, walls) };
}

/** Adds a car that covers one of `cells`, if a few tries find room for one. */
export function addCar(puzzle: Puzzle, cells: readonly number[], random: Random): Puzzle {
  const { size, pieces } = puzzle;
  if (pieces.length === NAMES.length || cells.length === 0) return puzzle;
  const taken = takenCells(puzzle);
  for (let tries = 0; tries < PLACING_TRIES; tries++) {
    const cell = random.pick(cells);
    const [row, column] = [Math.floor(cell / size), cell % size];
    const horizontal = row !== exitRowOf(size) && random.chance(0.5);
    const length = random.chance(TRUCK_CHANCE) ? 3 : 2;
    const position = (horizontal ? column : row) - random.int(length);
    if (position < 0 || position + length > size) continue;
    const piece: Piece = { horizontal, length, lane: horizontal ? row : column, position };
    if (cellsUnder(piece, size).every((under: number): boolean => !taken[under])) {
      return { ...puzzle, pieces: [...pieces, piece] };
    }
  }
  return puzzle;
}

export function withoutCar(puzzle: Puzzle, index: number): Puzzle {
  return { ...puzzle, pieces: puzzle.pieces.toSpliced(index, 1) };
}

/** Takes away any car but the target. */
export function removeCar(puzzle: Puzzle, random: Random): Puzzle {
  const { length } = puzzle.pieces;
  return length === 1 ? puzzle : withoutCar(puzzle, random.between(1, length - 1));
}

export function moveWall(puzzle: Puzzle, random: Random): Puzzle {
  const sites = wallSites(puzzle);
  if (sites.length === 0) return puzzle;
  return {
    ...puzzle,
    walls: puzzle.walls.with(random.int(puzzle.walls.length), random.pick(sites)),
  };
}

/** Slides one car as the rules allow, which may be not at all. */
export function slideCar(puzzle: Puzzle, random: Random): Puzzle {
  const piece = random.int(puzzle.pieces.length);
  const car = puzzle.pieces[piece];
  const taken = takenCells(puzzle);
  const isFree = (along: number): boolean =>
    along >= 0 && along < puzzle.size && !taken[cellAt(car, along, puzzle.size)];
  let [back, ahead] = [0, 0];
  while (isFree(car.position - back - 1)) back++;
  while (isFree(car.position + car.length + ahead)) ahead++;
  return afterSlides(puzzle, [{ piece, by: random.between(-back, ahead) }]);
}

export function afterSlides(puzzle: Puzzle, slides: readonly Slide[]): Puzzle {
  const pieces = [...puzzle.pieces];
  for (const { piece, by } of slides) {
    pieces[piece] = { ...pieces[piece], position: pieces[piece].position + by };
  }
  return { ...puzzle, pieces };
}

export function emptyCells(puzzle: Puzzle): number[] {
  const taken = takenCells(puzzle);
  const cells: number[] = [];
  for (let cell = 0; cell < taken.length; cell++) if (!taken[cell]) cells.push(cell);
  return cells;
}

/** The cells that cars drive into during these slides. Only a car on one of them can spoil the slides. */
export function sweptCells(puzzle: Puzzle, slides: readonly Slide[]): number[] {
  const positions = puzzle.pieces.map(({ position }: Piece): number => position);
  return slides.flatMap(({ piece, by }: Slide): number[] => {
    const car = puzzle.pieces[piece];
    const position = positions[piece] + (by > 0 ? car.length : by);
    positions[piece] += by;
    return cellsUnder({ ...car, position, length: Math.abs(by) }, puzzle.size);
  });
}

function wallSites(puzzle: Puzzle): number[] {
  const { size } = puzzle;
  return emptyCells(puzzle).filter(
    (cell: number): boolean => Math.floor(cell / size) !== exitRowOf(size),
  );
}

function takenCells({ size, pieces, walls }: Puzzle): boolean[] {
  const taken = new Array<boolean>(size * size).fill(false);
  for (const cell of walls) taken[cell] = true;
  for (const piece of pieces) for (const cell of cellsUnder(piece, size)) taken[cell] = true;
  return taken;
}

function cellsUnder(piece: Piece, size: number): number[] {
  const cells: number[] = [];
  for (let part = 0; part < piece.length; part++)
    cells.push(cellAt(piece, piece.position + part, size));
  return cells;
}

function cellAt({ horizontal, lane }: Piece, along: number, size: number): number {
  return horizontal ? lane * size + along : along * size + lane;
}
