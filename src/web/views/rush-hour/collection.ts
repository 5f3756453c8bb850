import { InputError } from "../../../engine/errors.ts";
import { Board } from "../../../worlds/rush-hour/board.ts";
import { type Draft, layoutOf } from "../../../worlds/rush-hour/formats/draft.ts";
import type { Collection } from "./types.ts";

/** The board of a draft, or the message that says what is wrong with it. */
export function boardOrFault(draft: Draft): Board | string {
  try {
    return Board.from(layoutOf(draft));
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** The first puzzle that is not broken, from the one at `from` on. */
export function firstSound(
  { drafts }: Collection,
  from: number = 0,
): { board: Board; index: number } | null {
  for (let index = from; index < drafts.length; index++) {
    const board = boardOrFault(drafts[index]);
    if (board instanceof Board) return { board, index };
  }
  return null;
}
