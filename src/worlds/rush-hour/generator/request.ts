/** What the generator can be asked for, and the requests that it refuses without trying. */
import { InputError } from "../../../engine/errors.ts";
import { MAX_SEED } from "../../../engine/random.ts";
import { integer, type Shape } from "../../../engine/shape.ts";
import { plural } from "../../../engine/text.ts";
import { MAX_SIZE, MIN_SIZE, USUAL_SIZE } from "../layout.ts";

export interface PuzzleRequest {
  readonly seed: number;
  /** 1 by default. */
  readonly count?: number;
  /** Limits on the fewest moves that solve a puzzle, both included. */
  readonly minMoves?: number;
  readonly maxMoves?: number;
  readonly size?: number;
  /** Each puzzle has exactly this many. */
  readonly walls?: number;
}

export type Order = Required<PuzzleRequest>;

const MOST_MOVES = 10_000;

export const SHAPES: Readonly<Record<keyof Order, Shape<number>>> = {
  seed: integer(0, MAX_SEED),
  count: integer(1, 1_000_000),
  minMoves: integer(0, MOST_MOVES),
  maxMoves: integer(1, MOST_MOVES),
  size: integer(MIN_SIZE, MAX_SIZE),
  walls: integer(0, MAX_SIZE ** 2),
};

/** The hardest 6x6 puzzles with 0, 1 and 2 walls, from Michael Fogleman's count of them all. */
const RECORDS: readonly number[] = [51, 60, 58];

/** The difficulties that are quick to find at a size. A wider range is not filled evenly past them. */
export function usualMoves(size: number): readonly [least: number, most: number] {
  if (size === USUAL_SIZE) return [8, 25];
  return size === MIN_SIZE ? [3, 6] : [6, 12];
}

/** Checks a request, and fills in what it left out. */
export function orderOf(request: PuzzleRequest): Order {
  const read = (name: keyof Order, fallback: number | undefined): number =>
    SHAPES[name].read(request[name] ?? fallback, [name]);
  const size = read("size", USUAL_SIZE);
  const walls = read("walls", 0);
  const maxMoves = read("maxMoves", MOST_MOVES);
  const usualLeast = Math.min(usualMoves(size)[0], Math.ceil(maxMoves / 2));
  const minMoves = Math.max(read("minMoves", usualLeast), 1);
  if (minMoves > maxMoves) {
    throw new InputError(`no puzzle needs at least ${minMoves} moves and at most ${maxMoves}`);
  }
  const room = size * (size - 1);
  if (walls > room) {
    throw new InputError(`a ${size}x${size} board has room for ${room} walls, not ${walls}`);
  }
  if (size === USUAL_SIZE && minMoves > RECORDS[walls]) {
    throw new InputError(
      `the hardest 6x6 puzzle with ${walls === 0 ? "no walls" : plural(walls, "wall")} needs ${RECORDS[walls]} moves, so none needs ${minMoves}`,
    );
  }
  return {
    seed: read("seed", undefined),
    count: read("count", 1),
    minMoves,
    maxMoves,
    size,
    walls,
  };
}

/** "6x6 puzzle with 2 walls that needs 10 to 20 moves". */
export function describeOrder({ size, walls, minMoves, maxMoves }: Order): string {
  const range = `${minMoves < maxMoves ? `${minMoves} to ` : ""}${plural(maxMoves, "move")}`;
  const moves = maxMoves === MOST_MOVES ? `${plural(minMoves, "move")} or more` : range;
  return `${size}x${size} puzzle${walls > 0 ? ` with ${plural(walls, "wall")}` : ""} that needs ${moves}`;
}
