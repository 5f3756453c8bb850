import type { Agent, Briefing } from "../../../engine/agent.ts";
import { Board } from "../board.ts";
import { splitMove } from "../car.ts";
import type { Observation } from "../observe.ts";

/**
 * Looks one move ahead, and plans nothing. It goes where it has been least often, and among such
 * moves takes one that leaves the fewest cars in the target's way.
 */
export function explorer({ random }: Briefing): Agent<Observation> {
  const visits = new Map<string, number>();
  const visitsTo = (board: Board): number => visits.get(board.toString()) ?? 0;

  /** The lower the better. */
  const cost = (board: Board, move: string): number => {
    const [name, by] = splitMove(move);
    board.move(name, by);
    const result = board.isSolved() ? -1 : visitsTo(board) * board.size + blockedCells(board);
    board.move(name, -by);
    return result;
  };

  return {
    choose(observation: Observation, actions: readonly string[]): string {
      const board = Board.from(observation);
      visits.set(board.toString(), visitsTo(board) + 1);
      const costs = actions.map((move: string): number => cost(board, move));
      const least = Math.min(...costs);
      return random.pick(actions.filter((_: string, at: number): boolean => costs[at] === least));
    },
  };
}

/** The cells between the target and the exit that are not empty. */
function blockedCells(board: Board): number {
  const { row, column, length } = board.target;
  let blocked = 0;
  for (let ahead = column + length; ahead < board.size; ahead++) {
    if (board.at(row, ahead) !== null) blocked++;
  }
  return blocked;
}
