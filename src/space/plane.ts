/**
 * Points are places, and vectors are the ways between them. Neither ever changes: each method gives
 * a new one. They are cheap enough to make in any loop.
 */
import { quote } from "../engine/text.ts";

/** Anything with a column and a row: a point, or an agent that has a place. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

export class Vector2 {
  // Exists only for the compiler, which would otherwise take a point for a vector.
  declare private readonly isVector: true;
  declare readonly x: number;
  declare readonly y: number;

  constructor(x: number, y: number) {
    if (typeof x !== "number" || typeof y !== "number") throw notNumbers(x, y);
    // Adding 0 turns -0 into 0: one stored -0 would slow every point and vector from then on.
    this.x = x + 0;
    this.y = y + 0;
  }

  /** The straight-line distance that it covers. */
  get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  add(other: Vector2): Vector2 {
    if (!(other instanceof Vector2)) throw misuse("a vector's add", "a Vector2", other);
    return new Vector2(this.x + other.x, this.y + other.y);
  }

  subtract(other: Vector2): Vector2 {
    if (!(other instanceof Vector2)) throw misuse("a vector's subtract", "a Vector2", other);
    return new Vector2(this.x - other.x, this.y - other.y);
  }

  scale(factor: number): Vector2 {
    if (typeof factor !== "number") throw misuse("a vector's scale", "a number", factor);
    return new Vector2(this.x * factor, this.y * factor);
  }

  equals(other: Vector2): boolean {
    return other instanceof Vector2 && this.x === other.x && this.y === other.y;
  }

  toString(): string {
    return `(${this.x}, ${this.y})`;
  }

  [Symbol.toPrimitive](hint: string): string {
    return textOnly(this, hint);
  }
}

export class Point2 {
  declare private readonly isPoint: true;
  declare readonly x: number;
  declare readonly y: number;

  constructor(x: number, y: number) {
    if (typeof x !== "number" || typeof y !== "number") throw notNumbers(x, y);
    this.x = x + 0;
    this.y = y + 0;
  }

  /** The point that `way` leads to from here. */
  add(way: Vector2): Point2 {
    if (!(way instanceof Vector2)) throw misuse("a point's add", "a Vector2", way);
    return new Point2(this.x + way.x, this.y + way.y);
  }

  /** Less a point, the way from it to here. Less a vector, the point from which it leads here. */
  subtract(other: Point2): Vector2;
  subtract(other: Vector2): Point2;
  subtract(other: Point2 | Vector2): Point2 | Vector2 {
    if (other instanceof Point2) return new Vector2(this.x - other.x, this.y - other.y);
    if (other instanceof Vector2) return new Point2(this.x - other.x, this.y - other.y);
    throw misuse("a point's subtract", "a Point2 or a Vector2", other);
  }

  equals(other: Point2): boolean {
    return other instanceof Point2 && this.x === other.x && this.y === other.y;
  }

  toString(): string {
    return `(${this.x}, ${this.y})`;
  }

  [Symbol.toPrimitive](hint: string): string {
    return textOnly(this, hint);
  }
}

/** The error for a wrong argument. Users' files run without a type check, so it says what the compiler would. */
export function misuse(who: string, needs: string, given: unknown, cause?: unknown): TypeError {
  const wasAdded = typeof given === "string" && /\(.+, .+\)/.test(given);
  const advice = wasAdded ? ": + does not add points and vectors, so write a.add(b)" : "";
  return new TypeError(`${who} needs ${needs}, not ${nameOf(given)}${advice}`, { cause });
}

function nameOf(given: unknown): string {
  if (given instanceof Point2) return `the point ${given}`;
  if (given instanceof Vector2) return `the vector ${given}`;
  return typeof given === "function" ? "a function" : quote(given);
}

function notNumbers(x: unknown, y: unknown): TypeError {
  return misuse("a point or a vector", "numbers", typeof x === "number" ? y : x);
}

// `+` must stay allowed, because it also joins text. What it gives is caught by `misuse`.
function textOnly(value: Point2 | Vector2, hint: string): string {
  if (hint !== "number") return value.toString();
  throw new TypeError(
    `${nameOf(value)} is not a number: use its add, subtract or scale, or its x and y`,
  );
}
