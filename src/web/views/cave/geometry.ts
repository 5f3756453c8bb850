/** Where things are in the drawing, whose `y` grows downward while the cave's grows upward. */
import { type Action, actionOf, type Pair } from "../../../worlds/cave/directions.ts";

/** The side of a room, and the width of the rock around the rooms. */
export const CELL = 100;
export const MARGIN = 46;
/** A cave with more rooms to a side is shown in part, since its rooms would be too small to tap. */
export const MAX_WHOLE_SIZE = 10;
const CLOSE_SPAN = 7;

/** A square of rooms: the column and the row of its bottom left one, and how many there are to a side. */
export interface Sight {
  readonly left: number;
  readonly bottom: number;
  readonly span: number;
}

/** The middle of a room. */
export function centreOf([x, y]: Pair, size: number): Pair {
  return [(x - 0.5) * CELL, (size - y + 0.5) * CELL];
}

/** The side of a drawing of so many rooms, with the rock around them. */
export function sideOf(rooms: number): number {
  return rooms * CELL + 2 * MARGIN;
}

export function wholeSight(size: number): Sight {
  return { left: 1, bottom: 1, span: size };
}

/** All of a small cave, and of a large one the rooms around this one. */
export function sightAround([x, y]: Pair, size: number): Sight {
  const span = size > MAX_WHOLE_SIZE ? CLOSE_SPAN : size;
  const first = (middle: number): number => clamp(middle - (span >> 1), 1, size - span + 1);
  return { left: first(x), bottom: first(y), span };
}

/** Enlarges and moves the drawing, so that the rooms in sight fill the board. */
export function cameraOn({ left, bottom, span }: Sight, size: number): Record<string, string> {
  const offset = (rooms: number): string => `${(-100 * rooms * CELL) / sideOf(size)}%`;
  return {
    width: `${(100 * sideOf(size)) / sideOf(span)}%`,
    translate: `${offset(left - 1)} ${offset(size - span - bottom + 1)}`,
  };
}

/** The room nearest to a point of the drawing, given in shares of its width and height. */
export function roomUnder(across: number, down: number, size: number): Pair {
  const count = (share: number): number =>
    clamp(Math.ceil((share * sideOf(size) - MARGIN) / CELL), 1, size);
  return [count(across), size + 1 - count(down)];
}

/** Of the eight directions, the one that points most nearly at a room. */
export function actionToward(from: Pair, to: Pair): Action {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const threshold = Math.hypot(x, y) * Math.sin(Math.PI / 8);
  const step = (way: number): number => (Math.abs(way) > threshold ? Math.sign(way) : 0);
  return actionOf({ x: step(x), y: step(y) }) ?? "stay";
}

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
