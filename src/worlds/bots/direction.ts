import { misuse, Vector2 } from "../../space/plane.ts";

export type DirectionName = "north" | "east" | "south" | "west";

/** One of the four ways that a bot can face. North is `(0, -1)`, since `y` grows downward. */
export class Direction {
  /** Its place in `DIRECTIONS`, clockwise from north. */
  readonly index: number;
  readonly name: DirectionName;
  readonly vector: Vector2;
  /** A bot that faces this way, in text. */
  readonly symbol: string;

  constructor(index: number, name: DirectionName, vector: Vector2, symbol: string) {
    this.index = index;
    this.name = name;
    this.vector = vector;
    this.symbol = symbol;
  }

  get right(): Direction {
    return this.turned(1);
  }

  get opposite(): Direction {
    return this.turned(2);
  }

  get left(): Direction {
    return this.turned(3);
  }

  /** The direction after some quarter turns clockwise. */
  turned(quarters: number): Direction {
    return DIRECTIONS[(this.index + quarters) & 3];
  }

  toString(): string {
    return this.name;
  }
}

export const NORTH: Direction = new Direction(0, "north", new Vector2(0, -1), "^");
export const EAST: Direction = new Direction(1, "east", new Vector2(1, 0), ">");
export const SOUTH: Direction = new Direction(2, "south", new Vector2(0, 1), "v");
export const WEST: Direction = new Direction(3, "west", new Vector2(-1, 0), "<");

export const DIRECTIONS: readonly Direction[] = [NORTH, EAST, SOUTH, WEST];

export function requireDirection(who: string, given: Direction): Direction {
  if (given instanceof Direction) return given;
  throw misuse(who, "a direction (NORTH, EAST, SOUTH or WEST)", given);
}
