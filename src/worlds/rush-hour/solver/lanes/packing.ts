/**
 * A board of up to 6x6 in three 32-bit words. Each of the 12 lanes has a byte, and each cell of the
 * lane a bit of it, so every cell is there twice: in its row, and in its column.
 *
 *     word 0   row 0     row 1     row 2     row 3
 *     word 1   row 4     row 5     column 0  column 1
 *     word 2   column 2  column 3  column 4  column 5
 *
 * A position is two such sets: `empty` holds the empty cells, and `own` the cells of the cars that
 * run along each lane. Pictures here show the lowest bit first, as the board does.
 */
import type { Piece } from "../search.ts";

export const SIDE = 6;
export const LANES = 2 * SIDE;

/** The rows are lanes 0 to 5, and the columns lanes 6 to 11. */
export function laneOf({ horizontal, lane }: Piece): number {
  return horizontal ? lane : SIDE + lane;
}

/** The cells of a lane that a car covers. */
export function span(position: number, length: number): number {
  return ((1 << length) - 1) << position;
}

/** The number of the lowest bit that is set. `bits & (bits - 1)` is the rest. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Flips bits of one lane's byte, in the set that starts at `words[at]`. */
export function flipLane(words: Int32Array, at: number, lane: number, bits: number): void {
  words[at + (lane >> 2)] ^= bits << (8 * (lane & 3));
}

/** Flips cells of one lane, and the same cells in the lanes that cross it. */
export function flipCells(words: Int32Array, at: number, lane: number, cells: number): void {
  flipLane(words, at, lane, cells);
  flipCrossing(words, at, lane, cells, 1 << (lane % SIDE));
}

/** Flips the same bits in each lane that crosses `lane` at one of `cells`. */
export function flipCrossing(
  words: Int32Array,
  at: number,
  lane: number,
  cells: number,
  bits: number,
): void {
  const first = lane < SIDE ? SIDE : 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1)
    flipLane(words, at, first + lowestBit(rest), bits);
}

/**
 * A move is named by the cell that the leading end of the car reaches. A car is at least 2 long, so
 * that is one of cells 0 to 3 going backward, and 2 to 5 going forward: eight bits, a lane's byte.
 */
export function moveBit(position: number, length: number, by: number): number {
  return by < 0 ? position + by : position + by + length - 1 + 2;
}

/**
 * Every legal move in the four lanes of a word, at once. Adding one bit at the start of a run of
 * empty cells carries through the whole run, and so finds all that the car behind it can reach:
 *
 *     the lane                 . A A . . B     (B crosses it)
 *     empty                    1 0 0 1 1 0
 *     just ahead of a car      0 0 0 1 0 0
 *     their sum                1 0 0 0 0 1
 *     empty, but not in it     0 0 0 1 1 0     A can go forward to these
 *
 * Nothing carries downward, so the backward moves are spread by shifting, one cell and then two.
 */
export function slidesIn(own: number, empty: number): number {
  const forward = empty & ~(empty + ((own << 1) & empty));
  let backward = (own >> 1) & empty;
  backward |= (backward >> 1) & empty;
  backward |= (backward >> 2) & empty & (empty >> 1);
  return (forward << 2) | backward;
}

/** The moves of one cell. */
export function stepsIn(own: number, empty: number): number {
  return (((own << 1) & empty) << 2) | ((own >> 1) & empty);
}
