import { quote } from "../engine/text.ts";
import { misuse, Point2, type Vector2 } from "./plane.ts";

/**
 * A cell's number, counted row by row from 0. It is also its index in a layer and in a raster.
 *
 *     0 1 2 3
 *     4 5 6 7
 */
export type Cell = number;

/** What a grid answers when the cell that was asked for would be beyond its edge. */
export const OFF_GRID: Cell = -1;

/** The most cells that a grid may have: 4096 by 4096. */
export const MAX_CELLS: number = 2 ** 24;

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

  /** The cell at a point, or `OFF_GRID`. A point between cells is off the grid too. */
  cellAt(point: Point2): Cell {
    if (!(point instanceof Point2)) throw misuse("a position", "to be a Point2", point);
    const { x, y } = point;
    return isBelow(x, this.width) && isBelow(y, this.height) ? y * this.width + x : OFF_GRID;
  }

  pointOf(cell: Cell): Point2 {
    return new Point2(cell % this.width, (cell / this.width) | 0);
  }

  /** The cell that `way` leads to from `cell`, or `OFF_GRID`. */
  beside(cell: Cell, way: Vector2): Cell {
    const { width } = this;
    const target = cell + way.y * width + way.x;
    return isBelow((cell % width) + way.x, width) && isBelow(target, this.size) ? target : OFF_GRID;
  }
}

/** Whether `value` is one of 0, 1, ... `limit` - 1. */
function isBelow(value: number, limit: number): boolean {
  return value >>> 0 === value && value < limit;
}
