/** Directions and distances. Columns and rows count from 1, and `y` grows upward. */
import { type Place, type Point2, Vector2 } from "../../space/plane.ts";

/** Each action, and the step that it stands for. */
export const DIRECTIONS = {
  N: new Vector2(0, 1),
  NE: new Vector2(1, 1),
  E: new Vector2(1, 0),
  SE: new Vector2(1, -1),
  S: new Vector2(0, -1),
  SW: new Vector2(-1, -1),
  W: new Vector2(-1, 0),
  NW: new Vector2(-1, 1),
  stay: new Vector2(0, 0),
} as const;

export type Action = keyof typeof DIRECTIONS;

export const ACTIONS = Object.keys(DIRECTIONS) as readonly Action[];

export const WORDS: Readonly<Record<Action, string>> = {
  N: "north",
  NE: "north-east",
  E: "east",
  SE: "south-east",
  S: "south",
  SW: "south-west",
  W: "west",
  NW: "north-west",
  stay: "stay",
};

const COMPASS: readonly (readonly Action[])[] = [
  ["NW", "N", "NE"],
  ["W", "stay", "E"],
  ["SW", "S", "SE"],
];

/** The action for a step, or `undefined` if it is longer than one room. */
export function actionOf(step: Place): Action | undefined {
  return COMPASS[1 - step.y]?.[1 + step.x];
}

/** One step from a room toward another: the sign of the difference on each axis. */
export function stepToward(from: Place, to: Place): Vector2 {
  return new Vector2(Math.sign(to.x - from.x), Math.sign(to.y - from.y));
}

/** The fewest moves from a room to another. */
export function movesBetween(from: Place, to: Place): number {
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
}

/** Whether `one` is strictly closer to `goal` than `other` is, in a straight line. */
export function isCloser(one: Place, other: Place, goal: Place): boolean {
  return squaredDistance(one, goal) < squaredDistance(other, goal);
}

export function squaredDistance(from: Place, to: Place): number {
  return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
}

export function isInside({ x, y }: Place, size: number): boolean {
  return x >= 1 && x <= size && y >= 1 && y <= size;
}

// All rooms along one wall offer the same actions, so a cave of 3×3 has every list that there is.
const SAMPLE_SIDE = [1, 2, 3];
const ACTIONS_BY_WALLS = SAMPLE_SIDE.map((x: number): Action[][] =>
  SAMPLE_SIDE.map((y: number): Action[] =>
    ACTIONS.filter((action: Action): boolean =>
      isInside({ x: x + DIRECTIONS[action].x, y: y + DIRECTIONS[action].y }, 3),
    ),
  ),
);

/** The actions that stay on the map. */
export function actionsAt({ x, y }: Place, size: number): readonly Action[] {
  return ACTIONS_BY_WALLS[x === 1 ? 0 : x < size ? 1 : 2][y === 1 ? 0 : y < size ? 1 : 2];
}

/** A position as JSON holds it: `[column, row]`. */
export type Pair = readonly [x: number, y: number];

export function pairOf({ x, y }: Point2): Pair {
  return [x, y];
}
