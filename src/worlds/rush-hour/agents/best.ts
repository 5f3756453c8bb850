import type { Agent } from "../../../engine/agent.ts";
import { Board } from "../board.ts";
import { splitMove } from "../car.ts";
import type { Observation } from "../observe.ts";
import { EFFORT, solveWithin } from "./effort.ts";

/** Solves the board once, and plays a solution with the fewest moves. */
export function best(): Agent<Observation> {
  let expected: Board | null = null;
  let plan: string[] = [];
  return {
    choose(observation: Observation, actions: readonly string[]): string {
      // The board differs from the plan's only at the start, and after someone took a move back.
      if (expected === null || expected.toString() !== observation.rows.join("\n")) {
        expected = Board.from(observation);
        plan = solveWithin(expected, EFFORT.episode).solution?.toReversed() ?? [];
      }
      // With no solution to follow, one move is as good as another.
      const move = plan.pop() ?? actions[0];
      expected.move(...splitMove(move));
      return move;
    },
  };
}
