import type { Hint } from "../../../engine/agent.ts";
import { plural } from "../../../engine/text.ts";
import { Board } from "../board.ts";
import { type Car, splitMove } from "../car.ts";
import type { Observation } from "../observe.ts";
import { EFFORT, solveWithin } from "./effort.ts";

export interface HintDetails {
  /** `null` if the board is too hard to tell in the time that a hint may take. */
  readonly solvable: boolean | null;
  /** The fewest moves from here, the hinted one included; `null` without a solution. */
  readonly movesLeft: number | null;
  /** No solution has fewer moves. `null` if there is none. */
  readonly atLeast: number | null;
  /** A shortest solution, which starts with the hinted move; empty without one. */
  readonly solution: readonly string[];
}

/** The next move of a shortest solution, and how many are left. */
export function hint(observation: Observation): Hint<HintDetails> {
  const board = Board.from(observation);
  const answer = solveWithin(board, EFFORT.hint);
  const details: HintDetails = {
    solvable: answer.solvable,
    movesLeft: answer.moves,
    atLeast: answer.solvable === null ? answer.atLeast : answer.moves,
    solution: answer.solution ?? [],
  };
  if (answer.solvable)
    return { action: answer.solution[0], reasons: explain(board, answer.solution), details };
  const reason =
    answer.solvable === false
      ? `This puzzle has no solution: no moves can get ${board.target.name} out.`
      : `This board is too hard for a quick hint: it needs at least ${plural(answer.atLeast, "more move")}.`;
  return { action: null, reasons: [reason], details };
}

function explain(board: Board, solution: readonly string[]): string[] {
  const [name, by] = splitMove(solution[0]);
  const slide = `Slide ${name} ${(board.car(name) as Car).direction(by)} ${Math.abs(by)}`;
  const advice = `${slide}: ${plural(solution.length, "move")} left with best play, this one included.`;
  const before = board.moves();
  board.move(name, by);
  const now = board.moves();
  // The first move of the plan that this one makes possible is its purpose.
  const opened = solution.find(
    (move: string): boolean =>
      splitMove(move)[0] !== name && now.includes(move) && !before.includes(move),
  );
  return opened === undefined ? [advice] : [advice, `That makes room for ${opened}.`];
}
