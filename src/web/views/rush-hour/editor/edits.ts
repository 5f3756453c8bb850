/** Changes to a puzzle. Each gives a new layout, or throws the board's own `InputError` for one that breaks the rules. */
import { InputError } from "../../../../engine/errors.ts";
import { Board } from "../../../../worlds/rush-hour/board.ts";
import type { CarData, Orientation } from "../../../../worlds/rush-hour/car.ts";
import { type Cell, exitRowOf, type Layout } from "../../../../worlds/rush-hour/layout.ts";

export interface Shape {
  readonly orientation: Orientation;
  /** 1 is a wall. */
  readonly length: number;
}

/** No letter that a board's text uses for a target, a wall or an empty cell. */
const LETTERS = [..."BCDEFGHIJKLMNPQRSTUVWYZbcdefghijklmnpqrstuvwyz"];

export function emptyLayout(size: number): Layout {
  return {
    size,
    cars: [{ name: "A", orientation: "h", length: 2, row: exitRowOf(size), column: 0 }],
    walls: [],
  };
}

/** The result of an edit, or `null` if the rules forbid it. */
export function allowed(edit: () => Layout): Layout | null {
  try {
    return edit();
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Adds a car or a wall with its top-left corner on a cell. */
export function withPiece(layout: Layout, shape: Shape, [row, column]: Cell): Layout {
  if (shape.length === 1) return checked({ ...layout, walls: [...layout.walls, [row, column]] });
  const { orientation, length } = shape;
  const car = { name: freeName(layout), orientation, length, row, column };
  return checked({ ...layout, cars: [...layout.cars, car] });
}

/** Adds a piece that covers a cell, backing it up if it does not fit from there on. */
export function withPieceOver(layout: Layout, shape: Shape, [row, column]: Cell): Layout {
  for (let back = 0; back < shape.length; back++) {
    const corner: Cell = shape.orientation === "h" ? [row, column - back] : [row - back, column];
    const placed = allowed((): Layout => withPiece(layout, shape, corner));
    if (placed) return placed;
  }
  throw new InputError("there is no room for it there");
}

/** Takes away what covers a cell. */
export function withoutPiece(layout: Layout, [row, column]: Cell): Layout {
  const board = Board.from(layout);
  const piece = board.at(row, column);
  if (piece === board.target)
    throw new InputError("the red car has to stay, but it can be moved along its row");
  return {
    size: layout.size,
    cars: layout.cars.filter((_: CarData, index: number): boolean => board.cars[index] !== piece),
    walls: layout.walls.filter((wall: Cell): boolean => wall[0] !== row || wall[1] !== column),
  };
}

/** Carries what covers one cell to another, over whatever lies between. */
export function withPieceMoved(layout: Layout, from: Cell, to: Cell): Layout {
  const board = Board.from(layout);
  const piece = board.at(...from);
  if (piece === "wall")
    return withPiece(withoutPiece(layout, from), { orientation: "h", length: 1 }, to);
  const moved = (car: CarData, index: number): CarData =>
    board.cars[index] === piece
      ? { ...car, row: car.row + to[0] - from[0], column: car.column + to[1] - from[1] }
      : car;
  return checked({ ...layout, cars: layout.cars.map(moved) });
}

/** What a drag makes: from an empty cell a car as long as the drag, and from a piece that piece's move. */
export function withStroke(layout: Layout, from: Cell, to: Cell): Layout {
  if (Board.from(layout).at(...from) !== null) return withPieceMoved(layout, from, to);
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  if (down === 0 && across === 0) return layout;
  return Math.abs(across) >= Math.abs(down)
    ? withPiece(layout, { orientation: "h", length: Math.abs(across) + 1 }, [
        from[0],
        Math.min(from[1], to[1]),
      ])
    : withPiece(layout, { orientation: "v", length: Math.abs(down) + 1 }, [
        Math.min(from[0], to[0]),
        from[1],
      ]);
}

/** The same puzzle around the exit row of another size of board, without the pieces that don't fit. */
export function resized(layout: Layout, size: number): Layout {
  const down = exitRowOf(size) - exitRowOf(layout.size);
  const [target, ...others] = layout.cars.map(
    (car: CarData): CarData => ({ ...car, row: car.row + down }),
  );
  let kept =
    allowed((): Layout => checked({ size, cars: [target], walls: [] })) ?? emptyLayout(size);
  for (const car of others)
    kept = allowed((): Layout => checked({ ...kept, cars: [...kept.cars, car] })) ?? kept;
  for (const [row, column] of layout.walls) {
    kept =
      allowed((): Layout => checked({ ...kept, walls: [...kept.walls, [row + down, column]] })) ??
      kept;
  }
  return kept;
}

function checked(layout: Layout): Layout {
  return Board.from(layout).toJSON();
}

function freeName({ cars }: Layout): string {
  const taken = new Set(cars.map((car: CarData): string => car.name));
  for (let round = 1; ; round++) {
    const names = LETTERS.map((letter: string): string => (round === 1 ? letter : letter + round));
    const free = names.find((name: string): boolean => !taken.has(name));
    if (free) return free;
  }
}
