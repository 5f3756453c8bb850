/** What the readers of all forms share. */
import { InputError } from "../../../engine/errors.ts";
import type { Layout } from "../layout.ts";
import { layoutOfCells } from "./cells.ts";

export interface ReadOptions {
  /** Names the file in messages, and may hold the size, as `Rushhour9x9_4.csv` does. */
  readonly source?: string;
  /** For a list of cars that does not state its size. */
  readonly size?: number | null;
}

/**
 * One puzzle cut out of a file, and not yet checked. It is plain data that costs little to make and
 * to send, so that one thread can read for many.
 */
export type Draft = {
  /** The file and the line, such as `jams.txt:12`. */
  readonly place: string;
  /** The title that the file gave it. */
  readonly name?: string;
} & ({ readonly cells: string } | { readonly layout: Layout } | { readonly fault: string });

/** A line of a file that is neither blank nor a comment. */
export interface SourceLine {
  readonly place: string;
  readonly text: string;
  /** Whether a blank line or a comment stands right above it. */
  readonly afterGap: boolean;
  /** Its values, without separators, quotes, a closing comment, or empty ones at either end. */
  readonly fields: readonly string[];
}

/** Reads one form of file, a line at a time, and hands over each puzzle as soon as it is whole. */
export interface Form {
  take(line: SourceLine): void;
  end(): void;
}

export type Emit = (draft: Draft) => void;

/** The puzzle in a draft. Throws an `InputError` with the place of a fault. */
export function layoutOf(draft: Draft): Layout {
  if ("layout" in draft) return draft.layout;
  if ("fault" in draft) throw new InputError(`${draft.place}: ${draft.fault}`);
  try {
    return layoutOfCells(draft.cells);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${draft.place}: ${error.message}`);
  }
}

/** Splits a line at commas, semicolons, tabs or bars, or else at spaces. No value here holds one of those. */
export function fieldsOf(text: string): string[] {
  const bare = text.replace(/^[\s,;|"']+|["']|\s(#|\/\/).*/g, "");
  if (bare === "") return [];
  const fields = bare.split(/[,;|\t]/.test(bare) ? /[,;|\t]/ : /\s+/);
  const values = fields.map((field: string): string => field.trim());
  while (values.at(-1) === "") values.pop();
  return values;
}

/** Whether a value is a whole number. A spreadsheet may write 2 as `2.0`. */
export function isWhole(field: string): boolean {
  return /^[+-]?\d+(\.0+)?$/.test(field);
}
