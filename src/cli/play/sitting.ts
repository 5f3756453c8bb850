import type { Agent } from "../../engine/agent.ts";
import type { DisplayOptions } from "../../engine/drawing.ts";
import { dismissAgent, seatAgent, takeTurn } from "../../engine/episode.ts";
import type { Params } from "../../engine/params.ts";
import type { Run } from "../../engine/run.ts";
import type { Game } from "../../engine/world.ts";
import type { Output } from "../outputs/output.ts";
import type { Seats } from "../seats.ts";
import type { Terminal } from "../terminal/terminal.ts";

export interface Surroundings {
  readonly terminal: Terminal;
  readonly output: Output;
  readonly agents: Seats;
  /** The names of the user's classes, for recordings. */
  readonly code: readonly string[];
  readonly scenarios: readonly Params[];
  readonly options: DisplayOptions & { readonly record?: string };
}

/** One sitting at the terminal: the run, who takes part, and what there is to tell. */
export class Sitting {
  readonly around: Surroundings;
  /** What has happened since the last screen, in words. */
  news: string[] = [];
  /** Whether the next screen is the first. */
  opening: boolean = true;
  #run: Run;
  #seated: (Agent | undefined)[] = [];

  constructor(run: Run, around: Surroundings) {
    this.around = around;
    this.#run = run;
    around.output.follow(run);
  }

  get run(): Run {
    return this.#run;
  }

  /** Whether the run waits for the person's action. */
  get personToMove(): boolean {
    return this.#run.world.type === "game" && this.around.agents[this.#run.turn] === null;
  }

  /** How the person takes part, in sentences. */
  get controls(): readonly string[] {
    const { world } = this.#run;
    if (world.type === "game" && this.around.agents.includes(null)) return world.controls;
    return ['Enter takes a step, a number takes that many, and "run" goes on by itself.'];
  }

  /** Takes the person's action, which is legal. */
  act(action: string): void {
    this.#run.act(action);
    this.#moved();
  }

  /** Takes a step of a simulation, or an agent's turn. */
  async advance(): Promise<void> {
    const run = this.#run;
    const opened = run.world.type === "game" ? this.around.agents[run.turn] : null;
    if (opened) {
      const seat = run.turn;
      const agent = this.#seated[seat] ?? seatAgent(run, opened.make, seat);
      this.#seated[seat] = agent;
      await takeTurn(run, agent);
      this.news.push(`The agent chose ${run.history.at(-1)}.`);
    } else {
      run.step();
    }
    this.#moved();
  }

  /** Goes to another step, or to another run. Agents may remember what no longer happened, so they start afresh. */
  jump(step: number, run: Run = this.#run): void {
    this.#dismiss();
    this.#run = run;
    run.seek(step);
    this.around.output.follow(run);
  }

  #moved(): void {
    const run = this.#run;
    this.around.output.follow(run);
    for (const event of run.events) this.news.push((run.world as Game).describe(event));
    if (run.outcome !== null) this.#dismiss();
  }

  #dismiss(): void {
    this.#seated.forEach((agent: Agent | undefined, seat: number): void => {
      if (agent) dismissAgent(this.#run, agent, seat);
    });
    this.#seated = [];
  }
}
