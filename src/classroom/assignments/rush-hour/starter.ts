// The task has the rules, and every call that you need.
import type { Agent } from "gridlings";
import { Board, type Observation } from "gridlings/rush-hour";

/** Solves Rush Hour puzzles. A new one is made for each puzzle. */
export default class Driver implements Agent<Observation> {
  plan: string[] = [];

  /** Works out a plan when it has none, and then follows it a move at a time. */
  choose(observation: Observation): string {
    if (this.plan.length === 0) this.plan = search(Board.from(observation));
    return this.plan.shift() as string;
  }
}

// Put a doc comment above this function. It returns the moves that solve the board.
export function search(board: Board): string[] {
  // Your code goes here. For now the plan is one legal move.
  return [board.moves()[0]];
}
