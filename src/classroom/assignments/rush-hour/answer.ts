import type { Agent } from "gridlings";
import { Board, type Observation, splitMove } from "gridlings/rush-hour";

/** Solves Rush Hour puzzles. A new one is made for each puzzle. */
export default class Driver implements Agent<Observation> {
  plan: string[] | undefined;

  /** Searches once, and then follows the plan. */
  choose(observation: Observation): string {
    this.plan ??= search(Board.from(observation));
    return this.plan.shift() as string;
  }
}

/** Breadth-first search: boards are met in order of distance, so the first solved one is the nearest. */
export function search(start: Board): string[] {
  const seen = new Set([start.toString()]);
  const queue = [{ board: start, moves: [] as string[] }];
  for (const { board, moves } of queue) {
    if (board.isSolved()) return moves;
    for (const move of board.moves()) {
      const [name, by] = splitMove(move);
      board.move(name, by);
      const picture = board.toString();
      if (!seen.has(picture)) queue.push({ board: Board.from(board), moves: [...moves, move] });
      seen.add(picture);
      board.move(name, -by);
    }
  }
  return [];
}
