/** Many puzzles, each a name, the size, a `column row h|v length` line for each car, and a full stop. */
import { MAX_SIZE, MIN_SIZE, type PlacedCar } from "../layout.ts";
import { isCarLike, isOrientation, readCar, type Table, wordsOf } from "./car-lines.ts";
import { type Draft, type Emit, type Form, isWhole, type SourceLine } from "./draft.ts";
import { Titles } from "./titles.ts";

const TABLE: Table = { columns: ["column", "row", "orientation", "length"], origin: 0 };

function isSize({ fields }: SourceLine): boolean {
  return fields.length === 1 && isWhole(fields[0]);
}

export function isFullStop({ fields }: SourceLine): boolean {
  return fields.join("") === ".";
}

/** Whether a line, with the one before it, is the first car of this form. */
export function startsJams(before: SourceLine | undefined, line: SourceLine): boolean {
  if (!isCarLike(line)) return false;
  const words = wordsOf(line);
  if (isOrientation(words[2])) return words.length <= TABLE.columns.length;
  return before !== undefined && isSize(before) && isWhole(words[0]);
}

export class JamsForm implements Form {
  readonly #emit: Emit;
  readonly #titles: Titles;
  #previous: SourceLine | undefined;
  /** The last two lines before the cars. */
  #head: SourceLine[] = [];
  #cars: PlacedCar[] = [];
  #fault: Draft | null = null;

  constructor(emit: Emit) {
    this.#emit = emit;
    this.#titles = new Titles(emit, "a puzzle with a name, a size and cars");
  }

  take(line: SourceLine): void {
    const previous = this.#previous ?? line;
    this.#previous = line;
    if (isFullStop(line)) this.#finish(line);
    else if (this.#fault !== null) {
      if (isSize(line) && !isCarLike(previous)) this.#startWithoutStop(previous, line);
    } else if (this.#belongsToHead(line)) {
      this.#head = [...this.#head.slice(-1), line];
      this.#titles.check(line);
    } else {
      const car = readCar(line, TABLE, this.#cars.length);
      if ("orientation" in car) this.#cars.push(car);
      else this.#fault = car;
    }
  }

  end(): void {
    const first = this.#head[0] ?? this.#cars[0];
    if (first === undefined && this.#fault === null) return;
    const fault =
      "this puzzle has no full stop after its cars, so the file may have been cut short";
    this.#emit(this.#fault ?? { place: first.place, fault });
  }

  /** A puzzle that lacks its full stop must not take the next one with it. */
  #startWithoutStop(name: SourceLine, size: SourceLine): void {
    if (this.#fault?.place === name.place) {
      this.#fault = { place: name.place, fault: "the puzzle above this line has no full stop" };
    }
    this.#finish(name);
    this.#head = [name, size];
  }

  /** A name can be anything, a number too, so the head lasts until a size is followed by something else. */
  #belongsToHead(line: SourceLine): boolean {
    if (this.#cars.length > 0) return false;
    const last = this.#head.at(-1);
    if (last === undefined) return !startsJams(undefined, line);
    return isSize(last) ? isSize(line) && this.#head.length === 1 : !isCarLike(line);
  }

  #finish(stop: SourceLine): void {
    const [head, cars] = [this.#head, this.#cars];
    const place = head[0]?.place ?? stop.place;
    const name = head.length > 1 ? head[0].fields.join(" ") : undefined;
    const size = Number(head.at(-1)?.fields.join(" "));
    if (this.#fault !== null) this.#emit({ ...this.#fault, name });
    else if (!(Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE)) {
      const fault = `the line before the cars must be the size, from ${MIN_SIZE} to ${MAX_SIZE}`;
      this.#emit({ place: head.at(-1)?.place ?? place, name, fault });
    } else if (cars.length === 0) this.#emit({ place, name, fault: "this puzzle has no cars" });
    else this.#emit({ place, name, layout: { size, cars, walls: [] } });
    this.#head = [];
    this.#cars = [];
    this.#fault = null;
    this.#titles.clear();
  }
}
