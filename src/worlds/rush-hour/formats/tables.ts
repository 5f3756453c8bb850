/**
 * One puzzle as a table with a line for each car. There are two kinds:
 *
 *     h, 2, 2, 0                        unnamed cars, from 0; the first is the target
 *
 *     car,orientation,col,row,length    named cars, from 1; the target is X
 *     X,H,1,3,2
 */
import { matchName } from "../../../engine/text.ts";
import { exitRowOf, MAX_SIZE, MIN_SIZE, type PlacedCar, USUAL_SIZE } from "../layout.ts";
import {
  type Column,
  isCarLike,
  isOrientation,
  readCar,
  type Table,
  valuesOf,
} from "./car-lines.ts";
import type { Draft, Emit, Form, ReadOptions, SourceLine } from "./draft.ts";

const UNNAMED: Table = { columns: ["orientation", "length", "row", "column"], origin: 0 };
const NAMED: Table = { columns: ["car", "orientation", "column", "row", "length"], origin: 1 };

/** The `9x9` in the last part of a path. */
const SIZE_IN_NAME = /(?<!\d)(\d+)[x×]\1(?!\d)[^\\/]*$/i;

const HEADINGS: readonly (readonly [Column, RegExp])[] = [
  ["orientation", /\b(orient|dir|h\/v|horiz)/i],
  ["length", /\b(len|size)/i],
  ["row", /\b(row|y\b)/i],
  ["column", /\b(col(umn)?|x)\b/i],
  ["car", /\b(car|name|id|vehicle)\b/i],
];

/** The table that a header describes, or `null` if the line is no header. */
function tableOfHeader({ fields }: SourceLine): Table | null {
  const columnOf = (field: string): Column =>
    HEADINGS.find(([, heading]: readonly [Column, RegExp]): boolean =>
      heading.test(field.replaceAll("_", " ")),
    )?.[0] ?? null;
  const columns = fields.map(columnOf);
  if (!UNNAMED.columns.every((column: Column): boolean => columns.includes(column))) return null;
  return { columns, origin: columns.includes("car") ? 1 : 0 };
}

/** The table that starts with this car. Words that only looked like a header don't fit it, and are a title. */
function tableOfCar(line: SourceLine, header: Table | null): Table {
  const fits = ({ columns }: Table): boolean =>
    isOrientation(valuesOf(line, columns)[columns.indexOf("orientation")]);
  return [header ?? UNNAMED, UNNAMED, NAMED].find(fits) ?? header ?? UNNAMED;
}

/** The least size of a board that the car is on. */
function farEdgeOf({ orientation, length, row, column }: PlacedCar): number {
  return orientation === "h"
    ? Math.max(row + 1, column + length)
    : Math.max(row + length, column + 1);
}

export function startsTable(line: SourceLine): boolean {
  return tableOfHeader(line) !== null || isCarLike(line);
}

export class TableForm implements Form {
  readonly #emit: Emit;
  readonly #size: number;
  readonly #cars: PlacedCar[] = [];
  /** Of the first line. */
  #place: string = "";
  #table: Table | null = null;
  #fault: Draft | null = null;

  constructor(emit: Emit, { source = "", size }: ReadOptions) {
    this.#emit = emit;
    this.#size = size ?? Number(SIZE_IN_NAME.exec(source)?.[1] ?? USUAL_SIZE);
  }

  get isBroken(): boolean {
    return this.#fault !== null;
  }

  take(line: SourceLine): void {
    if (this.#fault !== null) return;
    if (this.#place === "") {
      this.#place = line.place;
      this.#table = tableOfHeader(line);
      if (this.#table !== null) return;
    }
    if (this.#cars.length === 0) this.#table = tableOfCar(line, this.#table);
    const car = readCar(line, this.#table as Table, this.#cars.length);
    if ("orientation" in car) this.#cars.push(car);
    else this.#fault = car;
  }

  end(): void {
    this.#emit(this.#fault ?? this.#draft());
  }

  #draft(): Draft {
    const [place, cars, size] = [this.#place, this.#cars, this.#size];
    if (cars.length === 0) return { place, fault: "there are no cars under this header" };
    if (size < MIN_SIZE || size > MAX_SIZE) {
      return { place, fault: `the size must be from ${MIN_SIZE} to ${MAX_SIZE}, not ${size}` };
    }
    if (this.#table?.columns.includes("car")) {
      const names = cars.map((car: PlacedCar): string => car.name);
      const target = names.indexOf(matchName(names, "X") ?? "X");
      if (target < 0) return { place, fault: "no car is named X, so there is no target" };
      cars.unshift(...cars.splice(target, 1));
    }
    const needed = Math.max(...cars.map(farEdgeOf));
    if (
      needed > size &&
      needed <= MAX_SIZE &&
      cars[0].row === exitRowOf(needed) &&
      cars[0].row !== exitRowOf(size)
    ) {
      const fault = `these cars don't fit a ${size}x${size} board: if it is ${needed}x${needed}, say so with --size ${needed}`;
      return { place, fault };
    }
    return { place, layout: { size, cars, walls: [] } };
  }
}
