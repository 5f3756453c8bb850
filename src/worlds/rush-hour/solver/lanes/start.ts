import type { Metric, Puzzle } from "../search.ts";
import { flipCells, flipLane, LANES, laneOf, moveBit, SIDE, span } from "./packing.ts";
import { EMPTY } from "./record.ts";
import { entryOf } from "./tables.ts";

/** A puzzle, packed for the search. */
export interface Start {
  /** The three words of `own`, and the three of `empty`. */
  readonly words: Int32Array;
  /** Never 0, however the cars move. */
  readonly key: number;
  /** For each lane, where its part of `effectIndex` starts. */
  readonly indexes: Int32Array;
}

/** By size. The cells beyond a smaller board are never empty, so they act as walls. */
const EMPTY_BOARDS = Array.from({ length: SIDE + 1 }, (_: unknown, size: number): Int32Array => {
  const words = new Int32Array(6);
  for (let lane = 0; lane < LANES; lane++)
    if (lane % SIDE < size) flipLane(words, EMPTY, lane, span(0, size));
  return words;
});

export function pack({ size, pieces, walls }: Puzzle, metric: Metric): Start {
  const own = new Int32Array(LANES);
  const starts = new Int32Array(LANES);
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index];
    const lane = laneOf(piece);
    own[lane] |= span(piece.position, piece.length);
    starts[lane] |= 1 << piece.position;
  }
  const words = EMPTY_BOARDS[size].slice();
  const indexes = new Int32Array(LANES);
  let key = 1;
  for (let lane = 0; lane < LANES; lane++) {
    const entry = entryOf(lane, { own: own[lane], starts: starts[lane] }, metric);
    flipAll(words, entry.flips);
    indexes[lane] = entry.index;
    key = (key + entry.key) | 0;
  }
  for (const wall of walls) flipCells(words, EMPTY, Math.floor(wall / size), 1 << (wall % size));
  return { words, key, indexes };
}

/** The move that takes the front car of the exit row to the last cell. That row is in word 0. */
export function goalOf({ size, pieces }: Puzzle): number {
  const { lane, length } = pieces[0];
  return 1 << (8 * lane + moveBit(size - length - 1, length, 1));
}

function flipAll(words: Int32Array, flips: Int32Array): void {
  for (let word = 0; word < 6; word++) words[word] ^= flips[word];
}
