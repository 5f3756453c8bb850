/** The player's best results. They are kept by board, so they outlive any change to the list of levels. */
import { LEVELS, type Level } from "../../../worlds/rush-hour/levels.ts";
import type { Settings } from "../../../worlds/rush-hour/params.ts";
import { Stored } from "../../storage.ts";

/** The fewest moves that the player has needed, by `keyOf` a puzzle. A level's key is its `board`. */
export type Bests = ReadonlyMap<string, number>;

const stored = new Stored<Record<string, unknown>>("rush-hour/bests", 1);
/** Results that the browser refused to store, which last until the page is closed. */
const unstored = new Map<string, number>();

export function keyOf({ board, size, walls }: Settings): string {
  return typeof board === "string" ? board : JSON.stringify([size, board, walls]);
}

export function readBests(): Bests {
  const isResult = (entry: [string, unknown]): entry is [string, number] =>
    Number.isInteger(entry[1]) && Number(entry[1]) > 0;
  return new Map([...Object.entries(stored.read() ?? {}).filter(isResult), ...unstored]);
}

/** Keeps a result if it is the best so far. Reads first, since another tab may have added some. */
export function keepResult(key: string, moves: number): void {
  const bests = readBests();
  if (moves >= (bests.get(key) ?? Number.POSITIVE_INFINITY)) return;
  if (stored.write({ ...Object.fromEntries(bests), [key]: moves })) unstored.delete(key);
  else unstored.set(key, moves);
}

/** The first unsolved level after the one numbered `after`, going round; with all solved, simply the next. */
export function nextLevel(
  bests: Bests,
  after: number = 0,
  levels: readonly Level[] = LEVELS,
): Level {
  const inTurn = [...levels.slice(after), ...levels.slice(0, after)];
  const isOpen = (level: Level): boolean => !bests.has(level.board) && level !== levels[after - 1];
  return inTurn.find(isOpen) ?? inTurn[0];
}

/** Three for the fewest moves, two for up to half as many again, and one for any solution. */
export function starsFor(moves: number | undefined, fewest: number): number {
  if (moves === undefined) return 0;
  return moves <= fewest ? 3 : moves <= Math.ceil(fewest * 1.5) ? 2 : 1;
}
