/**
 * One puzzle as a table with a line for each car. There are two kinds:
 *
 *     h, 2, 2, 0                        unnamed cars, from 0; the first is the target
 *
 *     car,orientation,col,row,length    named cars, from 1; the target is X
 *     X,H,1,3,2
 */
import { type PlacedCar, USUAL_SIZE } from "../layout.ts";
import { type Column, isOrientation, readCar, type Table, wordsOf } from "./car-lines.ts";
import type { Draft, Emit, Form, ReadOptions, SourceLine } from "./draft.ts";

const UNNAMED: Table = { columns: ["orientation", "length", "row", "column"], origin: 0 };
const NAMED: Table = { columns: ["car", "orientation", "column", "row", "length"], origin: 1 };

const HEADINGS: readonly (readonly [Column, RegExp])[] = [
  ["orientation", /\b(orient|dir|h\/v)/i],
  ["length", /\b(len|size)/i],
  ["row", /\b(row|y\b)/i],
  ["column", /\b(col(umn)?|x)\b/i],
  ["car", /\b(car|name|id|vehicle)\b/i],
];

/** The table that a header describes, or `null` if the line is no header. */
export function tableOfHeader({ fields }: SourceLine): Table | null {
  const columnOf = (field: string): Column =>
    HEADINGS.find(([, heading]: readonly [Column, RegExp]): boolean =>
      heading.test(field.replaceAll("_", " ")),
    )?.[0] ?? null;
  const columns = fields.map(columnOf);
  if (!UNNAMED.columns.every((column: Column): boolean => columns.includes(column))) return null;
  return { columns, origin: columns.includes("car") ? 1 : 0 };
}

/** The table that starts with this car, when there is no header. */
export function tableOfCar(line: SourceLine): Table {
  const words = wordsOf(line);
  return words.length > UNNAMED.columns.length && isOrientation(words[1]) ? NAMED : UNNAMED;
}

export class TableForm implements Form {
  readonly #emit: Emit;
  readonly #table: Table;
  readonly #place: string;
  readonly #size: number;
  readonly #cars: PlacedCar[] = [];
  #fault: Draft | null = null;

  constructor(emit: Emit, table: Table, place: string, { source = "", size }: ReadOptions) {
    this.#emit = emit;
    this.#table = table;
    this.#place = place;
    this.#size =
      size ?? Number(/(?<!\d)(\d+)[x×]\1(?!\d)[^\\/]*$/i.exec(source)?.[1] ?? USUAL_SIZE);
  }

  take(line: SourceLine): void {
    if (this.#fault !== null) return;
    const car = readCar(line, this.#table, this.#cars.length);
    if ("orientation" in car) this.#cars.push(car);
    else this.#fault = car;
  }

  end(): void {
    this.#emit(this.#fault ?? this.#draft());
  }

  #draft(): Draft {
    const [place, cars] = [this.#place, this.#cars];
    if (cars.length === 0) return { place, fault: "there are no cars under this header" };
    const names = cars.map((car: PlacedCar): string => car.name);
    const target = this.#table.columns.includes("car")
      ? names.indexOf(names.includes("X") ? "X" : "x")
      : 0;
    if (target < 0) return { place, fault: "no car is named X, so there is no target" };
    cars.unshift(...cars.splice(target, 1));
    return { place, layout: { size: this.#size, cars, walls: [] } };
  }
}
