/** A board on each line. Whatever stands before or after it, such as its number of moves, is a comment. */
import { quote } from "../../../engine/text.ts";
import { MAX_SIZE, MIN_SIZE } from "../layout.ts";
import type { Emit, Form, SourceLine } from "./draft.ts";

const LONG_WORD = new RegExp(`[^\\s,;|"']{${MIN_SIZE ** 2 - 1},}`, "g");

/** Unlike other long words, a board has its target's pair of letters, or is full of other pairs. */
const PAIRS = /AA|XX|aa|([A-Z.o])\1.*([A-Z.o])\2/;

/** The word of a line that was meant as a board, even a broken one. */
export function boardIn(text: string): string | undefined {
  return text
    .match(LONG_WORD)
    ?.find((word: string): boolean => PAIRS.test(word) && !word.includes("://"));
}

/** Whether a line above the first whole board is a board cut short, and so no title. */
export function holdsPartOfBoard({ fields }: SourceLine): boolean {
  return fields.some(
    (word: string): boolean => /^[A-Zox.]{4,}$/.test(word) && /AA|XX|oo|\.\./.test(word),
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
