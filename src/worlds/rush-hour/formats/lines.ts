/** A board on each line. Whatever stands before or after it, such as its number of moves, is a comment. */
import { quote } from "../../../engine/text.ts";
import { MAX_SIZE, MIN_SIZE } from "../layout.ts";
import { type Draft, type Emit, type Form, isWhole, type SourceLine } from "./draft.ts";

const LONG_WORD = new RegExp(`[^\\s,;|"']{${MIN_SIZE ** 2 - 1},}`, "g");

/** Unlike other long words, a board has its target's pair of letters, or is full of other pairs. */
const PAIRS = /AA|XX|aa|([A-Z.o])\1.*([A-Z.o])\2/;

/** The words of a line that were meant as boards, even broken ones. */
function boardsIn(text: string): string[] {
  const words = (text.match(LONG_WORD) ?? []).filter(
    (word: string): boolean => PAIRS.test(word) && !word.includes("://"),
  );
  // Beside a board that is written well, a word that only looks like one is a comment.
  return words.length > 1 && words.some(isCells) ? words.filter(isCells) : words;
}

function isCells(word: string): boolean {
  return /^[A-Za-z.]+$/.test(word);
}

/** The one board on a line, or `null` if it has none. */
export function draftOfLine(place: string, text: string): Draft | null {
  const boards = boardsIn(text);
  if (boards.length === 0) return null;
  if (boards.length === 1) return { place, cells: boards[0] };
  return { place, fault: `there are ${boards.length} boards here: give each a line of its own` };
}

/** Whether a line above the first good board is a broken one, and so no title. */
export function isBrokenBoard({ fields }: SourceLine, good: SourceLine): boolean {
  const isPart = (word: string): boolean =>
    /^[^a-np-wyz]{4,}$/.test(word) && /AA|XX|oo|\.\.[A-Z.]|[A-Z]\.\./.test(word);
  // Only a path or a rule is as long as a board.
  const isLong = (word: string): boolean => /^[^\s/\\_=*~-]{25,}$/.test(word);
  const isNumbered = (values: readonly string[]): boolean =>
    values.length === 3 && isWhole(values[0]) && values[1].length > 1 && isWhole(values[2]);
  return (
    fields.some(isPart) || fields.some(isLong) || (isNumbered(fields) && isNumbered(good.fields))
  );
}

/** A row of the largest grid is as long as the smallest board, and is taken as a row only if `size` says so. */
export function startsLines({ text }: SourceLine, size: number | null): boolean {
  const [board] = boardsIn(text);
  return board !== undefined && board.length >= MIN_SIZE ** 2 && board.length !== size;
}

export function linesForm(emit: Emit): Form {
  return {
    take({ place, text }: SourceLine): void {
      emit(
        draftOfLine(place, text) ?? {
          place,
          fault: `${quote(text)} is not a board of ${MIN_SIZE ** 2} to ${MAX_SIZE ** 2} cells`,
        },
      );
    },
    end(): void {},
  };
}
