/** In a worker, keeps the sweep told of whose code is running, with as few notes as will do. */
import type { AgentMaker } from "../../engine/agent.ts";
import { AgentFault } from "../../engine/episode.ts";
import { tooSlow } from "../../lab/runner.ts";
import { watchAgent } from "../../lab/trial.ts";
import { type Note, PULSE_MS, type Suspect } from "./job.ts";

export class Watch {
  #send: (note: Note) => void = (): void => {};
  #lines: string[] = [];
  #suspect: Suspect = "nobody";
  #sentAt: number = 0;
  #enteredAt: number = 0;

  startBatch(send: (note: Note) => void): void {
    this.#send = send;
    this.#suspect = "nobody";
  }

  /** Call it before a piece of the suspect's code. */
  enter(suspect: Suspect): void {
    if (suspect === "nobody" && this.#suspect === "nobody") return;
    this.#enteredAt = performance.now();
    const due = this.#enteredAt - this.#sentAt > PULSE_MS;
    if (suspect === this.#suspect && this.#lines.length === 0 && !due) return;
    this.#send([suspect, ...this.takeLines()]);
    this.#suspect = suspect;
    this.#sentAt = this.#enteredAt;
  }

  /** Times a user's module. The sweep kills one that never returns; this refuses one that is merely late. */
  time(make: AgentMaker, limitMs: number, after: () => void): AgentMaker {
    const check = (): void => {
      if (performance.now() - this.#enteredAt > limitMs)
        throw new AgentFault(`the agent ${tooSlow(limitMs)}`);
      after();
    };
    return watchAgent(make, (): void => this.enter("agent"), check);
  }

  addLine(line: string): void {
    this.#lines.push(line);
  }

  takeLines(): string[] {
    const lines = this.#lines;
    this.#lines = [];
    return lines;
  }
}
