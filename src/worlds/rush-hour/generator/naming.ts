/** Writes a puzzle down, and tells when two are the same. */
import type { CarData } from "../car.ts";
import { cellsOf } from "../formats/cells.ts";
import type { Cell } from "../layout.ts";
import type { Piece, Puzzle } from "../solver/search.ts";

/** Without the letters that could be read as an empty cell, a wall or another target. */
export const NAMES = "ABCDEFGHIJKLMNPQRSTUVWYZbcdefghijklmnpqrstuvwyz";

/** The board on one line. The target is `A`, and the other cars are named in reading order. */
export function lineOf({ size, pieces, walls }: Puzzle): string {
  const [target, ...others] = pieces.map(
    ({ horizontal, length, lane, position }: Piece): Omit<CarData, "name"> => ({
      orientation: horizontal ? "h" : "v",
      length,
      row: horizontal ? lane : position,
      column: horizontal ? position : lane,
    }),
  );
  type Unnamed = typeof target;
  others.sort((a: Unnamed, b: Unnamed): number => a.row - b.row || a.column - b.column);
  return cellsOf({
    size,
    cars: [target, ...others].map(
      (car: Unnamed, at: number): CarData => ({ ...car, name: NAMES[at] }),
    ),
    walls: walls.map((cell: number): Cell => [Math.floor(cell / size), cell % size]),
  }) as string;
}

/** What no move can change: the walls, and the lengths of each lane's cars in order. */
export function signatureOf({ size, pieces, walls }: Puzzle): string {
  const lanes = new Array<string>(2 * size).fill("");
  for (const piece of pieces.toSorted((a: Piece, b: Piece): number => a.position - b.position)) {
    lanes[piece.horizontal ? piece.lane : size + piece.lane] += piece.length;
  }
  return [...lanes, ...walls.toSorted()].join();
}
