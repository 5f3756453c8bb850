/** Seeded Rush Hour boards of any size and density. Nothing makes them solvable. */
import type { Random } from "../../src/engine/random.ts";
import { Board } from "../../src/worlds/rush-hour/board.ts";
import { Car } from "../../src/worlds/rush-hour/car.ts";

export interface Recipe {
  readonly size: number;
  /** The share of the cells that cars fill, if they can be fitted in. */
  readonly fill: number;
  readonly walls?: number;
  /** Drawn from for each car, the target too. */
  readonly lengths?: readonly number[];
  /** Lets walls and cars lie along the exit row ahead of the target, which no solution survives. */
  readonly reckless?: boolean;
}

export function randomBoard(random: Random, recipe: Recipe): Board {
  const { size, fill, walls = 0, lengths = [2, 2, 3], reckless = false } = recipe;
  const board = new Board(size);
  const targetLength = random.pick(lengths);
  const column = random.int(Math.ceil((size - targetLength) / 2));
  board.add(new Car("X", "h", targetLength, board.exitRow, column));
  const barsTheExit = (row: number, at: number): boolean =>
    !reckless && row === board.exitRow && at > column;

  while (board.walls.length < walls) {
    const [row, at] = [random.int(size), random.int(size)];
    if (board.at(row, at) === null && !barsTheExit(row, at)) board.addWall(row, at);
  }
  let filled = targetLength;
  for (let tries = 0; filled < fill * size * size && tries < 20 * size * size; tries++) {
    const [length, row, at] = [random.pick(lengths), random.int(size), random.int(size)];
    const horizontal = random.chance(0.5);
    const cells = Array.from({ length }, (_: unknown, along: number) =>
      horizontal ? board.at(row, at + along) : board.at(row + along, at),
    );
    if (cells.some(Boolean) || (horizontal && barsTheExit(row, at))) continue;
    board.add(new Car(`C${board.cars.length}`, horizontal ? "h" : "v", length, row, at));
    filled += length;
  }
  return board;
}
