/** Reads a puzzle file of any form, which it tells by the content. */
import { InputError } from "../../../engine/errors.ts";
import { linesOf, quote } from "../../../engine/text.ts";
import {
  type Draft,
  type Emit,
  type Form,
  fieldsOf,
  type ReadOptions,
  type SourceLine,
} from "./draft.ts";
import { GridsForm, startsGrid } from "./grids.ts";
import { isFullStop, JamsForm, startsJams } from "./jams.ts";
import { draftOfLine, isBrokenBoard, linesForm, startsLines } from "./lines.ts";
import { startsTable, TableForm } from "./tables.ts";

export const MAX_LINE_LENGTH: number = 100_000;
const MAX_TITLE_LINES = 100;
const PIECE_LENGTH = 65_536;

/** A spreadsheet's empty row is a line of separators, and text copied from a page may keep its fence. */
const BLANK_OR_COMMENT = /^[\s,;|"']*(#|\/\/|```|$)/;
/** A spreadsheet's error, such as `#REF!`, where a value should be. */
const ERROR_VALUE = /^[\s,;|"']*#([A-Z/0]+[!?]|N\/A)["']?([,;\t]|$)/;

/** Takes a file's text in pieces of any size, and keeps only the puzzle that it is in the middle of. */
export class PuzzleReader {
  readonly #options: ReadOptions;
  readonly #source: string;
  #form: Form | null = null;
  /** The lines seen while the form was not known. */
  readonly #titles: SourceLine[] = [];
  readonly #drafts: Draft[] = [];
  readonly #emit: Emit = (draft: Draft): void => void this.#drafts.push(draft);
  #number: number = 0;
  #rest: string = "";
  #afterReturn: boolean = false;
  #afterGap: boolean = false;

  constructor(options: ReadOptions = {}) {
    this.#options = options;
    this.#source = options.source === "-" ? "stdin" : (options.source ?? "puzzle");
  }

  /** The puzzles that this piece completes. Throws an `InputError` if the file is no puzzle file at all. */
  read(piece: string): Draft[] {
    const split = this.#afterReturn && piece.startsWith("\n");
    const lines = linesOf(this.#rest + (split ? piece.slice(1) : piece));
    this.#afterReturn = piece.endsWith("\r");
    this.#rest = lines.pop() as string;
    for (const line of lines) this.#take(line);
    if (this.#rest.length > MAX_LINE_LENGTH) this.#take(this.#rest);
    return this.#drafts.splice(0);
  }

  /** The puzzles that the end of the file completes. */
  end(): Draft[] {
    this.#take(this.#rest);
    if (this.#form === null) this.#refuse();
    this.#form.end();
    return this.#drafts.splice(0);
  }

  get #place(): string {
    return `${this.#source}:${this.#number}`;
  }

  #take(raw: string): void {
    this.#number++;
    if (raw.length > MAX_LINE_LENGTH) {
      throw new InputError(
        `${this.#place}: the line is longer than the limit of ${MAX_LINE_LENGTH} characters`,
      );
    }
    const afterGap = this.#afterGap;
    this.#afterGap = isGap(raw);
    if (this.#afterGap) return;
    const line = new Line(this.#place, raw.trim(), afterGap);
    if (this.#form === null) this.#detect(line);
    else if (this.#form instanceof TableForm && this.#form.isBroken && isFullStop(line)) {
      // It was a file of jams, whose first was too broken to show that.
      this.#form.end();
      this.#form = new JamsForm(this.#emit);
    } else this.#form.take(line);
  }

  /** Starts the form that this line shows, or else keeps the line as a title. */
  #detect(line: SourceLine): void {
    if (line.text.includes("\0")) {
      throw new InputError(`${this.#source}: it is not UTF-8 text, so save it again as UTF-8`);
    }
    const [emit, options, titles] = [this.#emit, this.#options, this.#titles];
    const before = titles.at(-1);
    if (startsLines(line, options.size ?? null)) {
      const broken = titles.filter((title: SourceLine): boolean => isBrokenBoard(title, line));
      this.#start(linesForm(emit), [...broken, line]);
    } else if (startsJams(before, line)) {
      this.#start(new JamsForm(emit), [...titles.slice(-2), line]);
    } else if (startsTable(line)) {
      this.#start(new TableForm(emit, options), [line]);
    } else if (before !== undefined && startsGrid(before, line)) {
      this.#start(new GridsForm(emit), [...titles, line]);
    } else if (titles.push(line) > MAX_TITLE_LINES) this.#refuse();
  }

  #start(form: Form, lines: readonly SourceLine[]): void {
    this.#form = form;
    for (const line of lines) form.take(line);
  }

  #refuse(): never {
    const [first] = this.#titles;
    if (first === undefined)
      throw new InputError(`${this.#source}: it is empty, and should hold a puzzle`);
    throw new InputError(
      `${first.place}: ${quote(first.text)} starts no puzzle: expected a board on one line, a grid, or cars such as "h, 2, 2, 0"`,
    );
  }
}

/** Every puzzle in a text, good or bad; there is at least one. */
export function readDrafts(text: string, options: ReadOptions = {}): Draft[] {
  return [...draftsIn(text, options)];
}

/** The same, read no further than they are asked for. */
export function* draftsIn(text: string, options: ReadOptions = {}): Generator<Draft> {
  const isTypedOut = text === options.source;
  if (isTypedOut && !/[\r\n]/.test(text.trim())) return yield typedOut(text);
  const reader = new PuzzleReader(isTypedOut ? { ...options, source: "argument" } : options);
  for (let at = 0; at < text.length; at += PIECE_LENGTH) {
    yield* reader.read(text.slice(at, at + PIECE_LENGTH));
  }
  yield* reader.end();
}

/** A board given in place of a file's name. */
function typedOut(text: string): Draft {
  const place = quote(text);
  const draft = draftOfLine(place, text) ?? draftOfLine(place, text.replace(/\s/g, ""));
  return draft ?? { place, fault: "no such file, and not a board" };
}

function isGap(line: string): boolean {
  if (line === "") return true;
  if (!BLANK_OR_COMMENT.test(line) || ERROR_VALUE.test(line)) return false;
  // A board whose walls are drawn as # may start with one. A board that was commented out is a cell too long.
  const cells = /^\s*(#+[A-Za-z.][A-Za-z.#]*)/.exec(line)?.[1] ?? "";
  return !(/AA|XX/.test(cells) && Number.isInteger(Math.sqrt(cells.length)));
}

/** The longest files have a board on each line, and never need the fields. */
class Line implements SourceLine {
  readonly place: string;
  readonly text: string;
  readonly afterGap: boolean;
  #fields: string[] | undefined;

  constructor(place: string, text: string, afterGap: boolean) {
    this.place = place;
    this.text = text;
    this.afterGap = afterGap;
  }

  get fields(): string[] {
    this.#fields ??= fieldsOf(this.text);
    return this.#fields;
  }
}
