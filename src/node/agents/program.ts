/** An agent in any language: a program that reads JSON lines, and answers each `turn` with an action. */
import { setTimeout as pause } from "node:timers/promises";
import type { Agent, Briefing } from "../../engine/agent.ts";
import type { Metrics, Outcome } from "../../engine/world.ts";
import { Conversation } from "./conversation.ts";
import { type AgentLimits, checkProgram, type OpenAgent } from "./naming.ts";

/**
 * An answer carries no mark of its turn, so a line too many would shift all later ones. Waiting shows
 * such a line up. That is done for a program's first answers, after slow ones, where it costs little,
 * and for every answer of a program that has been caught once.
 */
const PROBATION = { answers: 3, pauseMs: 15 };
const SLOW = { answerMs: 20, pauseMs: 1 };

export function openProgram(command: string, limits: AgentLimits): OpenAgent {
  checkProgram(command);
  // Each seat has a process of its own, so that none learns what another sees.
  const seats: Seat[] = [];
  return {
    make(briefing: Briefing): Agent {
      seats[briefing.seat] ??= new Seat(command, limits);
      return seats[briefing.seat].start(briefing);
    },
    async close(): Promise<void> {
      await Promise.all(seats.map((seat: Seat): Promise<void> => seat.close()));
    },
  };
}

class Seat implements Agent {
  readonly #command: string;
  readonly #limits: AgentLimits;
  #talk!: Conversation;
  /** Counted here, since a run's number would give its seed away. */
  #episodes: number = 0;
  #playing: boolean = false;
  #caught: boolean = false;
  /** Messages that need no answer wait to go in one write with the next that does. */
  #unsent: string = "";

  constructor(command: string, limits: AgentLimits) {
    this.#command = command;
    this.#limits = limits;
  }

  start({ params, seat, agentSeed }: Briefing): Agent {
    // An episode that never ended had a fault, after which the program may be in any state.
    if (this.#playing || this.#episodes === 0) this.#restart();
    this.#playing = true;
    this.#queue({ type: "start", episode: this.#episodes++, params, agentSeed, seat });
    return this;
  }

  async choose(observation: unknown, actions: readonly string[]): Promise<string> {
    const talk = this.#talk;
    this.#queue({ type: "turn", observation, actions });
    const asked = performance.now();
    const line = await talk.ask(this.#takeUnsent());
    if (talk.answers <= PROBATION.answers) await pause(PROBATION.pauseMs);
    else if (this.#caught || performance.now() - asked > SLOW.answerMs) await pause(SLOW.pauseMs);
    if (talk.strayed) throw talk.fault;
    return unquote(line);
  }

  end(outcome: Outcome | null, metrics: Metrics): void {
    this.#playing = false;
    this.#queue({ type: "end", outcome, metrics });
  }

  async close(): Promise<void> {
    this.#talk.tell(this.#takeUnsent());
    await this.#talk.close();
    if (this.#talk.strayed && !this.#playing) throw this.#talk.fault;
  }

  #restart(): void {
    this.#caught ||= this.#talk?.strayed ?? false;
    this.#talk?.kill();
    this.#talk = new Conversation(this.#command, this.#limits);
    this.#unsent = "";
  }

  #queue(message: object): void {
    this.#unsent += `${JSON.stringify(message)}\n`;
  }

  #takeUnsent(): string {
    const text = this.#unsent;
    this.#unsent = "";
    return text;
  }
}

/** A program that reads JSON is apt to answer in it. */
function unquote(line: string): string {
  try {
    return line.startsWith('"') ? JSON.parse(line) : line;
  } catch {
    return line;
  }
}
