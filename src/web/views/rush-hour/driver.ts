import { Board } from "../../../worlds/rush-hour/board.ts";
import { type Car, writeMove } from "../../../worlds/rush-hour/car.ts";
import type { Session } from "../../shell/session.ts";
import type { JamFrame } from "./types.ts";

/** Turns what the player does into moves. Each waits for the one before, so quick hands lose none. */
export class Driver {
  readonly #session: Session;
  #queue: Promise<unknown> = Promise.resolve();
  /** The slide that the keys are in the middle of, and the frame that it led to. */
  #slide: { readonly name: string; readonly by: number; readonly frame: JamFrame } | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Slides a car to a position in its lane, as one move. */
  slideTo(name: string, position: number): Promise<boolean> {
    return this.#inTurn(name, async (_: Board, car: Car): Promise<boolean> => {
      return (
        position === car.position || this.#session.act(writeMove(name, position - car.position))
      );
    });
  }

  /**
   * Slides a car one cell, or as far as it goes. Nudges of one car in a row are one slide, so each
   * takes the place of the move before it. Resolves to false if the car can't go that way.
   */
  nudge(name: string, way: number, isFar: boolean): Promise<boolean> {
    const session = this.#session;
    return this.#inTurn(name, async (board: Board, car: Car): Promise<boolean> => {
      const refusal = board.whyNot(name, way);
      if (refusal !== null) {
        session.announce(refusal);
        return false;
      }
      const earlier =
        this.#slide?.name === name && this.#slide.frame === this.#frame ? this.#slide.by : 0;
      const by = earlier + way * (isFar ? board.room(car, way) : 1);
      if (by === 0) return session.undo();
      // Taken back in the worker alone, so that the page never shows the step between.
      if (earlier !== 0) void session.request("skip", -1);
      const isDone = await session.act(writeMove(name, by));
      this.#slide = isDone ? { name, by, frame: this.#frame } : null;
      return isDone;
    });
  }

  get #frame(): JamFrame {
    return this.#session.opened?.frame as JamFrame;
  }

  #inTurn(name: string, drive: (board: Board, car: Car) => Promise<boolean>): Promise<boolean> {
    const done = this.#queue.then((): Promise<boolean> | boolean => {
      const board = Board.from(this.#frame.observation);
      const car = board.car(name);
      return car === undefined || !this.#session.canAct || drive(board, car);
    });
    this.#queue = done;
    return done;
  }
}
