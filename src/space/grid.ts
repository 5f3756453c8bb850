import { quote } from "../engine/text.ts";
import { misuse, Point2, Vector2 } from "./plane.ts";

/**
 * A cell's number, counted row by row from 0. It is also its index in a raster, and in a typed array
 * that holds something for each cell.
 *
 *     0 1 2 3
 *     4 5 6 7
 */
export type Cell = number;

/** What a grid answers when the cell that was asked for would be beyond its edge. */
export const OFF_GRID: Cell = -1;

/** The most cells that a grid may have: 4096 by 4096. */
export const MAX_CELLS: number = 2 ** 24;

/** The ways to a cell's 8 neighbours, in reading order. */
export const AROUND: readonly Vector2[] = [0, 1, 2, 3, 5, 6, 7, 8].map(
  (at: number): Vector2 => new Vector2((at % 3) - 1, Math.floor(at / 3) - 1),
);

/** A rectangle of cells with solid edges. It knows where cells are, and nothing of what they hold. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** The number of cells. */
  readonly size: number;

  constructor(width: number, height: number) {
    const isSide = (side: number): boolean => Number.isInteger(side) && side > 0;
    if (!isSide(width) || !isSide(height) || width * height > MAX_CELLS) {
      throw new RangeError(
        `a grid can't be ${quote(width)} by ${quote(height)}: its sides are whole numbers from 1, and it has at most ${MAX_CELLS} cells`,
      );
    }
    this.width = width;
    this.height = height;
    this.size = width * height;
  }

  has(cell: Cell): boolean {
    return isBelow(cell, this.size);
  }

  /** The cell at a point, or `OFF_GRID`. A point between cells is off the grid too. */
  cellAt(point: Point2): Cell {
    if (!(point instanceof Point2)) throw misuse("a position", "to be a Point2", point);
    const { x, y } = point;
    return isBelow(x, this.width) && isBelow(y, this.height) ? y * this.width + x : OFF_GRID;
  }

  pointOf(cell: Cell): Point2 {
    return new Point2(cell % this.width, (cell / this.width) | 0);
  }

  /** The cell that `way` leads to from `cell`, or `OFF_GRID`. The way must be in whole cells. */
  beside(cell: Cell, way: Vector2): Cell {
    const { width } = this;
    const x = (cell % width) + way.x;
    const target = cell + way.y * width + way.x;
    return x >= 0 && x < width && target >= 0 && target < this.size ? target : OFF_GRID;
  }

  /** The other cells within `radius` of `cell`, diagonals too, in reading order. */
  neighbours(cell: Cell, radius: number = 1): Cell[] {
    const { left, right, top, bottom } = this.square(cell, radius);
    const found: Cell[] = [];
    for (let row = top * this.width; row <= bottom * this.width; row += this.width) {
      for (let each = row + left; each <= row + right; each++) if (each !== cell) found.push(each);
    }
    return found;
  }

  /** The first and last column and row within `radius` of `cell`. */
  square(cell: Cell, radius: number): Square {
    if (!this.has(cell)) throw notACell(cell);
    if (!isBelow(radius, MAX_CELLS)) throw misuse("a radius", "to be a whole number", radius);
    const x = cell % this.width;
    const y = (cell / this.width) | 0;
    return {
      left: Math.max(x - radius, 0),
      right: Math.min(x + radius, this.width - 1),
      top: Math.max(y - radius, 0),
      bottom: Math.min(y + radius, this.height - 1),
    };
  }
}

export interface Square {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function notACell(given: unknown): Error {
  if (typeof given === "number") return new RangeError(`the cell ${given} is off the grid`);
  return misuse("a cell", "to be a number, as cellAt(point) gives", given);
}

/** Whether `value` is one of 0, 1, ... `limit` - 1. */
function isBelow(value: number, limit: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < limit;
}
