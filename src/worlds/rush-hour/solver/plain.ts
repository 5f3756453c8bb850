/** Breadth-first search by the plain rules. It is slow and plainly right, so the fast searches are tested against it. */
import { Board } from "../board.ts";
import { type Car, splitMove } from "../car.ts";
import type { Metric } from "./search.ts";

interface Visit {
  readonly board: Board;
  readonly path: readonly string[];
}

/** Every position that can be reached, nearest first, each with a shortest way to it. */
export function* explore(start: Board, metric: Metric = "moves"): Generator<Visit> {
  const seen = new Set([keyOf(start)]);
  const queue: Visit[] = [{ board: Board.from(start), path: [] }];
  for (const { board, path } of queue) {
    yield { board, path };
    for (const move of board.moves()) {
      const [name, by] = splitMove(move);
      if (metric === "steps" && Math.abs(by) > 1) continue;
      board.move(name, by);
      const key = keyOf(board);
      if (!seen.has(key)) queue.push({ board: Board.from(board), path: [...path, move] });
      seen.add(key);
      board.move(name, -by);
    }
  }
}

/** A shortest solution, or `null` if there is none. For the fewest steps, each of its moves is one cell. */
export function solvePlainly(start: Board, metric: Metric = "moves"): readonly string[] | null {
  for (const { board, path } of explore(start, metric)) if (board.isSolved()) return path;
  return null;
}

function keyOf(board: Board): string {
  return board.cars.map((car: Car): number => car.position).join();
}
