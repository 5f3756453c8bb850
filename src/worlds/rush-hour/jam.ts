import { plural } from "../../engine/text.ts";
import type { Outcome } from "../../engine/world.ts";
import type { Board } from "./board.ts";
import { type Car, splitMove } from "./car.ts";
import type { RushHourEvent } from "./events.ts";

/** One attempt at a puzzle: the board as it stands, and the score. */
export class Jam {
  readonly board: Board;
  /** The number of the built-in level, if it is one. */
  readonly level: number | null;
  moves: number = 0;
  steps: number = 0;
  /** Any move can be taken back, so only a board that starts with none is ever stuck. */
  readonly #stuck: boolean;

  constructor(board: Board, level: number | null = null) {
    this.board = board;
    this.level = level;
    this.#stuck = board.moves().length === 0;
  }

  get outcome(): Outcome | null {
    if (this.board.isSolved())
      return { result: "won", reason: `solved in ${plural(this.moves, "move")}` };
    return this.#stuck ? { result: "lost", reason: "no car can move" } : null;
  }

  /** Makes a move that is written as `A+2`. */
  play(move: string): RushHourEvent[] {
    const { board } = this;
    const [name, by] = splitMove(move);
    board.move(name, by);
    this.moves++;
    this.steps += Math.abs(by);
    const direction = (board.car(name) as Car).direction(by);
    const slid: RushHourEvent = { type: "slid", car: name, by, direction };
    return board.isSolved() ? [slid, { type: "freed", car: name }] : [slid];
  }
}
