/** Plain words for the mistakes that a species can make. Kept apart, so that the rules stay short. */
import { plural, quote } from "../../engine/text.ts";
import { type Cell, type Grid, OFF_GRID } from "../../space/grid.ts";
import { misuse, type Point2, Vector2 } from "../../space/plane.ts";
import type { Dish } from "./dish.ts";

export function notAnEnvironment(given: unknown): Error {
  return misuse("an organism", "its environment first, as in new Divider(this.env, place)", given);
}

export function notAWay(given: unknown): Error {
  const needs = given instanceof Vector2 ? "whole numbers" : "to be a Vector2";
  return misuse("a direction", needs, given);
}

export function notAnAmount(given: unknown): Error {
  return new RangeError(
    `a cell holds a whole number of nutrients from 0 to 8, not ${quote(given)}`,
  );
}

export function offGrid({ width, height }: Grid, position: Point2): Error {
  return new RangeError(`${position} is not a cell of the ${width}x${height} grid`);
}

export function taken(grid: Grid, cell: Cell): Error {
  return new RangeError(`can't add an organism at ${grid.pointOf(cell)}: another is there`);
}

export function blocked(grid: Grid, from: Cell, way: Vector2): Error {
  const cause = grid.beside(from, way) === OFF_GRID ? "is off the grid" : "holds an organism";
  return new RangeError(
    `can't move by ${way} from ${grid.pointOf(from)}: that cell ${cause}, so ask canMove first`,
  );
}

export function cantConsume(dish: Dish, cell: Cell, amount: number): Error {
  if (!Number.isInteger(amount) || amount < 0) return misuse("consume", "a whole number", amount);
  const there = plural(dish.nutrientsIn(cell), "nutrient");
  return new RangeError(`can't consume ${amount} at ${dish.pointOf(cell)}, which has ${there}`);
}

export function addedTwice(): Error {
  return new Error("this organism was added before: its constructor adds it, so there is no need");
}

export function listChanged(): Error {
  return new Error("env.organisms was changed by hand: use new to add, and die() to remove");
}

export function stepInsideStep(): Error {
  return new Error("env.update() was called during a step: an organism updates only itself");
}

export function endlessBirths(): Error {
  return new RangeError(
    "too many births in one step: the newborn don't block their cells, so a loop on canMove never ends",
  );
}
