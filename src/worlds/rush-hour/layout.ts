/** A puzzle as plain data, and the facts of geometry that the board and the file readers share. */
import type { CarData } from "./car.ts";

export const MIN_SIZE: number = 4;
export const MAX_SIZE: number = 16;
export const USUAL_SIZE: number = 6;

export type Cell = readonly [row: number, column: number];

export interface PlacedCar extends CarData {
  /** Where a file described it, such as `game.txt:3`, for messages. */
  readonly place?: string;
}

/** Not yet checked: `Board.from` does that. */
export interface Layout {
  readonly size: number;
  /** The target comes first. */
  readonly cars: readonly PlacedCar[];
  readonly walls: readonly Cell[];
}

export function exitRowOf(size: number): number {
  return (size - 1) >> 1;
}

/** The exit row in words that are right whether a file counts from 0 or from 1. */
export function describeExitRow(size: number): string {
  const ordinals = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
  return `the exit row, the ${ordinals[exitRowOf(size)]} from the top of a ${size}x${size} board`;
}
