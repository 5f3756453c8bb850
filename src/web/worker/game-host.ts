import type { Agent } from "../../engine/agent.ts";
import { seatAgent, takeTurn } from "../../engine/episode.ts";
import { InputError } from "../../engine/errors.ts";
import type { Run } from "../../engine/run.ts";
import { listOf, quote } from "../../engine/text.ts";
import type { Game } from "../../engine/world.ts";
import type { GameFrame, LogEntry, Seating } from "./frames.ts";

const LOG_ENTRIES = 100;

/** A game's run, with who sits in its seats and what has happened so far. */
export class GameHost {
  readonly run: Run;
  /** The first step that an agent took. */
  helped: number | undefined;
  readonly #game: Game;
  readonly #log: LogEntry[] = [];
  #seating: Seating = [];
  /** Started when first needed, and again after going back, since they may remember what was undone. */
  #agents: Agent[] = [];

  constructor(run: Run, game: Game) {
    this.run = run;
    this.#game = game;
  }

  seat(seating: Seating): void {
    const names = Object.keys(this.#game.agents);
    for (const name of seating) {
      if (name !== null && !names.includes(name))
        throw new InputError(`unknown agent ${quote(name)}: choose ${listOf(names, "or")}`);
    }
    this.#seating = this.#game
      .seats(this.run.params)
      .map((_: string, seat: number): string | null => seating[seat] ?? null);
    this.#agents = [];
  }

  /** Takes a person's action. A refusal is an `InputError` with the world's reason. */
  act(words: string): void {
    const seat = this.run.turn;
    const result = this.run.act(words);
    if (!result.ok) throw new InputError(result.reason);
    this.#note(seat);
  }

  /** Takes the next step: one that was undone, or else the turn of the agent whose turn it is. */
  async advance(): Promise<void> {
    const { run } = this;
    if (run.steps < this.#log.length) return this.seek(run.steps + 1);
    const seat = run.turn;
    const name = this.#seating[seat];
    if (run.outcome !== null || name === null) return;
    this.#agents[seat] ??= seatAgent(run, this.#game.agents[name], seat);
    await takeTurn(run, this.#agents[seat]);
    this.#note(seat);
    this.helped ??= run.steps;
  }

  seek(step: number): void {
    this.#agents = [];
    this.run.seek(Math.max(0, Math.min(step, this.#log.length)));
  }

  /** Goes to the nearest step in that direction at which a person moves, so that an agent's reply goes with the move before it. */
  skip(direction: 1 | -1): void {
    let step = this.run.steps + direction;
    const isAgents = (entry?: LogEntry): boolean =>
      entry !== undefined && this.#seating[entry.seat] !== null;
    while (this.#seating.includes(null) && isAgents(this.#log[step])) step += direction;
    this.seek(step);
  }

  /** Forgets the steps that were undone, so that an agent plays on from here in its own way. */
  cut(): void {
    this.#keep(this.run.steps);
  }

  frame(): GameFrame {
    const { run } = this;
    // Asked first, since it mends a state that a fault in the rules left halfway through a step.
    const actions = run.actions();
    const { state, steps, turn } = run;
    this.#keep(run.length);
    const person = this.#seating.indexOf(null);
    const seat = person < 0 || this.#seating[turn] === null ? turn : person;
    const reveal = run.outcome !== null || person < 0;
    return {
      type: "game",
      step: steps,
      length: this.#log.length,
      outcome: run.outcome && this.#game.outcome(state, Math.max(person, 0)),
      metrics: run.metrics(),
      status: this.#game.status(state, steps),
      turn,
      seat,
      observation: run.observe(seat),
      actions,
      events: run.events,
      truth: reveal ? this.#game.reveal(state) : null,
      lines: this.#game.display(state, { fancy: true, reveal }),
      history: this.#log.map((entry: LogEntry): string => entry.action),
      helped: this.helped,
      log: this.#log.slice(Math.max(0, steps - LOG_ENTRIES), steps),
    };
  }

  #keep(steps: number): void {
    this.#log.splice(steps);
    if (this.helped && this.helped > steps) this.helped = undefined;
  }

  #note(seat: number): void {
    const { steps, events, history } = this.run;
    const words = events.map((event: unknown): string => this.#game.describe(event));
    this.#keep(steps - 1);
    this.#log.push({ step: steps, seat, action: history[steps - 1], words: words.filter(Boolean) });
  }
}
