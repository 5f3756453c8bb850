/** A board as its cells, row by row: `o` or `.` is empty, `x` is a wall, and a letter is part of a car. */
import { InputError } from "../../../engine/errors.ts";
import { quote } from "../../../engine/text.ts";
import type { CarData } from "../car.ts";
import {
  type Cell,
  describeExitRow,
  exitRowOf,
  type Layout,
  MAX_SIZE,
  MIN_SIZE,
} from "../layout.ts";

/** Throws an `InputError` unless the cells make a valid board. */
export function layoutOfCells(typed: string): Layout {
  const size = sizeOf(typed);
  const cells = /[a-z.]/.test(typed) ? typed : undoCapitals(typed, size);
  const cars: CarData[] = [];
  const walls: Cell[] = [];
  for (let at = 0; at < cells.length; at++) {
    const symbol = cells[at];
    if (symbol === "x") walls.push([Math.floor(at / size), at % size]);
    else if (symbol !== "o" && symbol !== "." && cells.indexOf(symbol) === at) {
      cars.push(findCar(cells, size, symbol) ?? refuseCar(cells, symbol));
    }
  }
  cars.unshift(...cars.splice(findTarget(cars, size), 1));
  return { size, cars, walls };
}

/** The cells of a board on one line, or `null` if its cars' names could not be read back from that. */
export function cellsOf({ size, cars, walls }: Layout): string | null {
  const targets = candidates(cars, size);
  if (targets.length !== 1 || targets[0] !== cars[0]) return null;
  const cells = new Array<string>(size * size).fill("o");
  for (const [row, column] of walls) cells[row * size + column] = "x";
  for (const { name, orientation, length, row, column } of cars) {
    if (!/^[A-Za-np-wyz]$/.test(name)) return null;
    const stride = orientation === "h" ? 1 : size;
    for (let part = 0; part < length; part++) cells[row * size + column + part * stride] = name;
  }
  return cells.join("");
}

function sizeOf(cells: string): number {
  const stray = /[^A-Za-z.]/u.exec(cells);
  if (stray !== null) {
    throw new InputError(
      `${quote(stray[0])} can't be in a board: use o or . for an empty cell, x for a wall and a letter for each car`,
    );
  }
  const size = Math.sqrt(cells.length);
  if (Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE) return size;
  throw new InputError(
    `a board has a square number of cells from ${MIN_SIZE}x${MIN_SIZE} to ${MAX_SIZE}x${MAX_SIZE}, such as 36, and this has ${cells.length}`,
  );
}

/** The car that a letter draws, or `null` unless its cells make one straight line. */
function findCar(cells: string, size: number, name: string): CarData | null {
  const first = cells.indexOf(name);
  const row = Math.floor(first / size);
  const column = first % size;
  const horizontal = cells[first + 1] === name;
  const stride = horizontal ? 1 : size;
  let length = 1;
  for (let at = cells.indexOf(name, first + 1); at >= 0; at = cells.indexOf(name, at + 1)) {
    if (at !== first + length++ * stride) return null;
  }
  if (length < 2 || (horizontal && column + length > size)) return null;
  return { name, orientation: horizontal ? "h" : "v", length, row, column };
}

function refuseCar(cells: string, name: string): never {
  const alone = cells.indexOf(name) === cells.lastIndexOf(name);
  const cause = alone ? "covers only one cell" : "is not one straight line of cells";
  const advice = name === "X" ? " (a wall is a small x)" : "";
  throw new InputError(`car ${name} ${cause}${advice}`);
}

function candidates(cars: readonly CarData[], size: number): CarData[] {
  const named = (names: string): CarData[] =>
    cars.filter(
      ({ name, orientation, row }: CarData): boolean =>
        orientation === "h" && row === exitRowOf(size) && names.includes(name),
    );
  const capitals = named("AX");
  return capitals.length > 0 ? capitals : named("a");
}

function findTarget(cars: readonly CarData[], size: number): number {
  const found = candidates(cars, size);
  if (found.length === 1) return cars.indexOf(found[0]);
  throw new InputError(
    found.length === 0
      ? `the target, car A or X, must lie along ${describeExitRow(size)}`
      : "both A and X lie along the exit row, so either could be the target: rename the other",
  );
}

/** A board that was turned into capitals has `O` for its empty cells and `X` for its walls. */
function undoCapitals(cells: string, size: number): string {
  if (!cells.includes("O") || findCar(cells, size, "O") !== null) return cells;
  const mended = cells.replaceAll("O", "o");
  const car = cells.includes("X") ? findCar(cells, size, "X") : null;
  if (car === null) return mended.replaceAll("X", "x");
  if (candidates([car], size).length > 0) return mended;
  throw new InputError(
    "in a board that is all capitals, X could be a car or walls: write o and x small",
  );
}
