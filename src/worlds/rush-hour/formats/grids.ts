/** A board as a row on each line. A file may hold many, each with a title or without. */
import { plural, quote } from "../../../engine/text.ts";
import { MAX_SIZE, MIN_SIZE } from "../layout.ts";
import type { Emit, Form, SourceLine } from "./draft.ts";
import { Titles } from "./titles.ts";

/** The cells of a row, which may stand apart as in a spreadsheet. `null` if the line can only be something else. */
function rowOf({ fields }: SourceLine): string | null {
  if (fields.length > 1 && fields.some((field: string): boolean => field.length !== 1)) return null;
  const row = fields.join("");
  return row.length >= MIN_SIZE - 1 && row.length <= MAX_SIZE + 1 ? row : null;
}

/** The same for a grid's first row, which has to be told from a title such as `Puzzle` or `Jam-1`. */
function firstRowOf(line: SourceLine): string | null {
  const row = rowOf(line);
  const isWord = /^[A-Z][a-z]*[a-np-wyz][a-z]*$/.test(row ?? "");
  return row !== null && /^[A-Za-z.]{4,}$/.test(row) && !isWord ? row : null;
}

/** Whether a line can hardly be anything but a row: it has a car or empty cells side by side. */
function isSurelyRow(line: SourceLine): boolean {
  return /([A-Z.o])\1/.test(rowOf(line) ?? "");
}

function isTitle(line: SourceLine): boolean {
  return firstRowOf(line) === null && !isSurelyRow(line);
}

/** Whether a new grid, or its title, could well start at this line. */
function isBreak(line: SourceLine): boolean {
  return line.afterGap || rowOf(line) === null;
}

/** Whether two lines in a row are the start of a grid. */
export function startsGrid(first: SourceLine, second: SourceLine): boolean {
  if (firstRowOf(first) === null) return false;
  return (
    rowOf(first)?.length === rowOf(second)?.length || (isSurelyRow(first) && isSurelyRow(second))
  );
}

export class GridsForm implements Form {
  readonly #emit: Emit;
  readonly #titles: Titles;
  #title: SourceLine | undefined;
  #rows: SourceLine[] = [];

  constructor(emit: Emit) {
    this.#emit = emit;
    this.#titles = new Titles(emit, "a grid");
  }

  take(line: SourceLine): void {
    if (this.#isFull()) this.#finishBefore(line);
    const rows = this.#rows;
    if (rows.length === 1 && !startsGrid(rows[0], line) && !isSurelyRow(rows[0])) {
      this.#entitle(rows.pop() as SourceLine);
    }
    if (rows.length === 0 && isTitle(line)) this.#entitle(line);
    else rows.push(line);
    if (this.#isFull() && rows.findLastIndex(isBreak) <= 0) this.#finish();
  }

  end(): void {
    if (this.#rows.length > 0) this.#finish();
  }

  #entitle(line: SourceLine): void {
    this.#title = line;
    this.#titles.check(line);
  }

  #isFull(): boolean {
    return this.#rows.length >= this.#size();
  }

  /** A grid with a break in it waits for the next line. If the rows run on, it was short, and took some of the next grid's. */
  #finishBefore(next: SourceLine): void {
    const runsOn = !next.afterGap && !isTitle(next);
    const taken = runsOn ? this.#rows.splice(this.#rows.findLastIndex(isBreak)) : [];
    this.#finish();
    for (const line of taken) this.take(line);
  }

  /** The middle one of the rows' widths, so that one broken row does not spoil the grids after it. */
  #size(): number {
    const widths = this.#rows.map((line: SourceLine): number => rowOf(line)?.length ?? 0);
    const middle = widths.sort((a: number, b: number): number => a - b)[widths.length >> 1];
    return Math.max(middle, MIN_SIZE);
  }

  #finish(): void {
    const [rows, size, name] = [this.#rows, this.#size(), this.#title?.fields.join(" ")];
    const broken = rows.find((line: SourceLine): boolean => rowOf(line)?.length !== size);
    const { place, text } = broken ?? rows[0];
    if (broken) this.#emit({ place, name, fault: `${quote(text)} is not a row of ${size} cells` });
    else if (rows.length === size) this.#emit({ place, name, cells: rows.map(rowOf).join("") });
    else
      this.#emit({
        place,
        name,
        fault: `this grid is ${size} cells wide, but has ${plural(rows.length, "row")}`,
      });
    this.#rows = [];
    this.#title = undefined;
    this.#titles.clear();
  }
}
