/** The board in words, for those who can't see it. Rows and columns count from 1 here. */
import { listOf, plural } from "../../../engine/text.ts";
import type { Board, Occupant } from "../../../worlds/rush-hour/board.ts";
import type { Car } from "../../../worlds/rush-hour/car.ts";
import type { Optimum } from "./solver.ts";

export function nameOf(board: Board, occupant: Occupant): string {
  if (occupant === null) return "empty";
  if (occupant === "wall") return "wall";
  const kind = occupant === board.target ? "red car" : occupant.length > 2 ? "truck" : "car";
  return `${kind} ${occupant.name}`;
}

/** "truck C, column 4, rows 1 to 3" */
export function placeOf(board: Board, car: Car): string {
  const [lane, along] = car.horizontal ? ["row", "columns"] : ["column", "rows"];
  return `${nameOf(board, car)}, ${lane} ${car.lane + 1}, ${along} ${car.position + 1} to ${car.position + car.length}`;
}

export function roomOf(board: Board, car: Car): string {
  const ways = [-1, 1]
    .filter((way: number): boolean => board.room(car, way) > 0)
    .map((way: number): string => `${car.direction(way)} ${board.room(car, way)}`);
  return ways.length === 0 ? "blocked" : `can go ${listOf(ways, "or")}`;
}

export function wayOutOf(board: Board): string {
  const { row, column, length } = board.target;
  const ahead = new Set<string>();
  for (let at = column + length; at < board.size; at++) {
    if (board.at(row, at) !== null) ahead.add(nameOf(board, board.at(row, at)));
  }
  return ahead.size === 0 ? "The way out is clear." : `In the way out: ${listOf([...ahead])}.`;
}

export function verdictOf({ state, moves }: Optimum): string {
  const count = plural(moves, "move");
  return {
    searching: "Solving…",
    slow: `Solving: it takes at least ${count}…`,
    solved: moves === 0 ? "The red car is at the exit already." : `Solvable in ${count}.`,
    unsolvable: "This puzzle has no solution.",
    stopped: `The search stopped: it takes at least ${count}.`,
  }[state];
}
