import type { Metric, Puzzle } from "../search.ts";
import { flipCells, flipLane, LANES, laneOf, moveBit, SIDE, span } from "./packing.ts";
import { entryOf } from "./tables.ts";

/** A puzzle, packed for the search. */
export interface Start {
  readonly own: Int32Array;
  readonly empty: Int32Array;
  /** Never 0, however the cars move. */
  readonly key: number;
  /** For each lane, where its part of `effectIndex` starts. */
  readonly indexes: Int32Array;
}

export function pack({ size, pieces, walls }: Puzzle, metric: Metric): Start {
  const cells = new Int32Array(LANES);
  const starts = new Int32Array(LANES);
  for (const piece of pieces) {
    cells[laneOf(piece)] |= span(piece.position, piece.length);
    starts[laneOf(piece)] |= 1 << piece.position;
  }
  const start = {
    own: new Int32Array(3),
    empty: new Int32Array(3),
    key: 1,
    indexes: new Int32Array(LANES),
  };
  for (let lane = 0; lane < LANES; lane++) {
    // The cells beyond a smaller board are never empty, so they act as walls.
    if (lane % SIDE < size) flipLane(start.empty, 0, lane, span(0, size));
    if (cells[lane] === 0) continue;
    const entry = entryOf(lane, { own: cells[lane], starts: starts[lane] }, metric);
    flipLane(start.own, 0, lane, cells[lane]);
    flipCells(start.empty, 0, lane, cells[lane]);
    start.indexes[lane] = entry.index;
    start.key = (start.key + entry.key) | 0;
  }
  for (const wall of walls) flipCells(start.empty, 0, Math.floor(wall / size), 1 << (wall % size));
  return start;
}

/** The move that takes the front car of the exit row to the last cell. That row is in word 0. */
export function goalOf({ size, pieces: [{ lane, length }] }: Puzzle): number {
  return 1 << (8 * lane + moveBit(size - length - 1, length, 1));
}
