import type { Hint } from "../../../engine/agent.ts";
import { plural } from "../../../engine/text.ts";
import { Board } from "../board.ts";
import { type Car, splitMove } from "../car.ts";
import { MAX_SIZE } from "../layout.ts";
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
  // On a smaller board the same effort takes less time, so it can be given more.
  const answer = solveWithin(board, (EFFORT.hint * MAX_SIZE ** 2) / board.size ** 2);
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
  const purpose = purposeOf(board, solution);
  return purpose === undefined ? [advice] : [advice, `That makes room for ${purpose}.`];
}

/** The first move of another car to drive through a cell that the first move leaves behind. It plays them on the board. */
function purposeOf(board: Board, [first, ...later]: readonly string[]): string | undefined {
  const [name, by] = splitMove(first);
  const car = board.car(name) as Car;
  const from = by > 0 ? car.position : car.position + car.length + by;
  const isTaken = (_: unknown, offset: number): boolean => {
    const along = from + offset;
    const there = car.horizontal ? board.at(car.lane, along) : board.at(along, car.lane);
    return there !== null && there !== car;
  };
  board.move(name, by);
  return later.find((move: string): boolean => {
    const [other, distance] = splitMove(move);
    for (let step = 0; step < Math.abs(distance); step++) {
      board.move(other, Math.sign(distance));
      if (Array.from({ length: Math.abs(by) }).some(isTaken)) return true;
    }
    return false;
  });
}
