import { InputError } from "../../engine/errors.ts";
import { type ParamsOf, param } from "../../engine/params.ts";
import * as shape from "../../engine/shape.ts";
import { plural } from "../../engine/text.ts";
import type { Scenarios } from "../../engine/world.ts";
import { Board } from "./board.ts";
import { cellsOf, layoutOfCells } from "./formats/cells.ts";
import { type Draft, layoutOf } from "./formats/draft.ts";
import { draftsIn } from "./formats/reader.ts";
import { type Cell, MAX_SIZE, MIN_SIZE, USUAL_SIZE } from "./layout.ts";
import { LEVELS, type Level } from "./levels.ts";

const COORDINATE = shape.integer(0, MAX_SIZE - 1);
const CAR = shape.object({
  name: shape.text(12),
  orientation: shape.choice("h", "v"),
  length: shape.integer(2, MAX_SIZE),
  row: COORDINATE,
  column: COORDINATE,
});

export const schema = {
  level: param(
    shape.nullable(shape.integer(1, 1_000_000)),
    null,
    "which built-in puzzle to take, or which one in a file of many",
  ),
  board: param(
    shape.nullable(shape.either(shape.text(1000), shape.list(CAR, MAX_SIZE ** 2 / 2, 1))),
    null,
    "the puzzle: its cells on one line, or a list of named cars with the target first",
  ),
  size: param(
    shape.nullable(shape.integer(MIN_SIZE, MAX_SIZE)),
    null,
    "cells along each side, for a list of cars",
  ),
  walls: param(
    shape.list(shape.list(COORDINATE, 2, 2), MAX_SIZE ** 2),
    [],
    "walls to add, each as [row, column] from 0",
  ),
};

export type Settings = ParamsOf<typeof schema>;

/** Puts the board itself in place of a level's number, so that a recording outlives the list of levels. */
export function settle(params: Settings): Settings {
  if (params.board !== null && params.level !== null) {
    throw new InputError("give a board or a level, not both", ["level"]);
  }
  return settingsOf(boardOf(params));
}

/** A new board in the starting position. */
export function boardOf({ level, board, size, walls }: Settings): Board {
  const given = board ?? pick(LEVELS, level ?? 1, "there are").board;
  const layout =
    typeof given === "string"
      ? layoutOfCells(given.replace(/^\s*\d+\s|\s\d+\s*$|\s/g, ""))
      : { size: size ?? USUAL_SIZE, cars: given, walls: [] };
  if (size !== null && size !== layout.size) {
    throw new InputError(`size is ${size}, but the board is ${layout.size}x${layout.size}`, [
      "size",
    ]);
  }
  return Board.from({ ...layout, walls: [...layout.walls, ...(walls as readonly Cell[])] });
}

/** The parameters that start a game from this position: one line, if the cars' names allow it. */
export function settingsOf(board: Board): Settings {
  const layout = board.toJSON();
  const cells = cellsOf(layout);
  return {
    level: null,
    board: cells ?? layout.cars,
    size: layout.size,
    walls: cells === null ? layout.walls : [],
  };
}

/** The number, from 1, of the built-in level that settled parameters hold, or `null` for any other board. */
export function levelOf({ board }: Pick<Settings, "board">): number | null {
  return LEVELS.findIndex((level: Level): boolean => level.board === board) + 1 || null;
}

export const scenarios: Scenarios<Settings> = {
  builtIn: (): Partial<Settings>[] =>
    LEVELS.map((_: Level, index: number): Partial<Settings> => ({ level: index + 1, board: null })),

  read(text: string, source: string, given: Partial<Settings>): Partial<Settings>[] {
    const drafts = draftsIn(text, { source, size: given.size });
    const chosen = given.level ? [pick(drafts, given.level, `${source} has`)] : drafts;
    const flags = { ...given, level: null };
    return Array.from(chosen, (draft: Draft): Partial<Settings> => {
      const layout = layoutOf(draft);
      // Naming the key first makes a far smaller object than spreading it, which counts in a long file.
      if ("cells" in draft) return { board: draft.cells, ...flags };
      return { board: Board.from(layout).toJSON().cars, size: layout.size, ...flags };
    });
  },
};

function pick<T>(puzzles: Iterable<T>, level: number, owner: string): T {
  let count = 0;
  for (const puzzle of puzzles) if (++count === level) return puzzle;
  throw new InputError(`there is no level ${level}: ${owner} only ${plural(count, "puzzle")}`, [
    "level",
  ]);
}
