/** A board on each line. Whatever stands before or after it, such as its number of moves, is a comment. */
import { quote } from "../../../engine/text.ts";
import { MAX_SIZE, MIN_SIZE } from "../layout.ts";
import type { Emit, Form, SourceLine } from "./draft.ts";

const LONG_WORD = new RegExp(`[^\\s,;|"']{${MIN_SIZE ** 2 - 1},}`, "g");

/** The word of a line that was meant as a board, even a broken one. Unlike other words, a board is full of pairs. */
export function boardIn(text: string): string | undefined {
  return text
    .match(LONG_WORD)
    ?.find(
      (word: string): boolean => !word.includes("/") && /([A-Za-z.])\1.*([A-Za-z.])\2/.test(word),
    );
}

/** A row of the largest grid is as long as the smallest board, and is taken as a row only if `size` says so. */
export function startsLines({ text }: SourceLine, size: number | null): boolean {
  const board = boardIn(text);
  return board !== undefined && board.length >= MIN_SIZE ** 2 && board.length !== size;
}

export function linesForm(emit: Emit): Form {
  return {
    take({ place, text }: SourceLine): void {
      const cells = boardIn(text);
      if (cells !== undefined) emit({ place, cells });
      else
        emit({
          place,
          fault: `${quote(text)} is not a board of ${MIN_SIZE ** 2} to ${MAX_SIZE ** 2} cells`,
        });
    },
    end(): void {},
  };
}
