/**
 * An agent in any language: a program that reads JSON lines, and answers each `turn` with an action.
 *
 * An answer carries no mark of its turn, so one line too many would shift all later ones. Only waiting
 * shows such a line up, and this waits wherever that costs little: after a program's first answers,
 * after slow ones, after episodes as far as a budget goes, and always once a program has been caught.
 * Nothing answers an `end` either, so the same waits are what shows a program that fails there.
 */
import { setTimeout as pause } from "node:timers/promises";
import type { Agent, Briefing } from "../../engine/agent.ts";
import { AgentFault } from "../../engine/episode.ts";
import { matchName, plural } from "../../engine/text.ts";
import type { Metrics, Outcome } from "../../engine/world.ts";
import { Conversation } from "./conversation.ts";
import { type AgentLimits, checkProgram, type OpenAgent } from "./naming.ts";

const PROBATION = { answers: 3, pauseMs: 15, firstEndMs: 100 };
const SLOW_ANSWER_MS = 10;
/** The time for waiting after episodes: a sum to start with, and a share of the time spent playing. */
const BUDGET = { startMs: 200, share: 0.05 };

export interface OpenProgram extends OpenAgent {
  /** After an episode, listens for an exit or a line too many, which makes that episode an error. */
  settle(): Promise<AgentFault | null>;
}

/** `episodeNow` numbers the episode that is starting. Without it they are counted as they come. */
export function openProgram(
  command: string,
  limits: AgentLimits,
  episodeNow?: () => number,
): OpenProgram {
  checkProgram(command);
  // Each seat has a process of its own, so that none learns what another sees.
  const seats = new Map<number, Seat>();
  return {
    make(briefing: Briefing): Agent {
      const seat = seats.get(briefing.seat) ?? new Seat(command, limits);
      seats.set(briefing.seat, seat);
      return seat.start(briefing, episodeNow?.());
    },
    async settle(): Promise<AgentFault | null> {
      let fault: AgentFault | null = null;
      for (const seat of seats.values()) fault = (await seat.settle()) ?? fault;
      return fault;
    },
    async close(): Promise<void> {
      await Promise.all(Array.from(seats.values(), (seat: Seat): Promise<void> => seat.close()));
    },
  };
}

class Seat implements Agent {
  readonly #command: string;
  readonly #limits: AgentLimits;
  #talk: Conversation;
  #episodes: number = 0;
  /** How many answers this life of the program had given when the episode started. */
  #earlierAnswers: number = 0;
  /** An episode that stays `playing` had a fault, after which the program may be in any state. */
  #phase: "ready" | "playing" | "ended" = "ready";
  /** Messages that need no answer wait to go in one write with the next that does. */
  #unsent: string = "";
  #actions: readonly string[] = [];
  #caught: boolean = false;
  #budgetMs: number = BUDGET.startMs;
  #answerMs: number = 0;
  /** The episodes that have ended since the last wait. */
  #unchecked: number = 0;

  constructor(command: string, limits: AgentLimits) {
    this.#command = command;
    this.#limits = limits;
    this.#talk = new Conversation(command, limits);
  }

  start({ params, seat, agentSeed }: Briefing, episode: number = this.#episodes++): Agent {
    if (this.#phase === "playing") this.#restart();
    this.#phase = "playing";
    this.#earlierAnswers = this.#talk.answers;
    this.#queue({ type: "start", episode, params, agentSeed, seat });
    return this;
  }

  async choose(observation: unknown, actions: readonly string[]): Promise<string> {
    this.#actions = actions;
    this.#queue({ type: "turn", observation, actions });
    const asked = performance.now();
    const opening = this.#talk.answers === this.#earlierAnswers;
    const line = await this.#talk.ask(this.#takeUnsent(), opening).catch(this.#rethrow);
    this.#answerMs = performance.now() - asked;
    this.#budgetMs += this.#answerMs * BUDGET.share;
    if (this.#talk.answers <= PROBATION.answers) await pause(PROBATION.pauseMs);
    else if (this.#caught || this.#answerMs > SLOW_ANSWER_MS) await pause(1);
    return this.#talk.stray === null ? unquote(line) : this.#rethrow();
  }

  end(outcome: Outcome | null, metrics: Metrics): void {
    this.#phase = "ended";
    this.#queue({ type: "end", outcome, metrics });
  }

  async settle(): Promise<AgentFault | null> {
    if (this.#phase !== "ended") return null;
    this.#phase = "ready";
    const first = this.#earlierAnswers === 0 && this.#talk.answers > 0;
    if (this.#budgetMs <= 0 && !first && !this.#caught) {
      this.#unchecked++;
      return null;
    }
    const began = performance.now();
    this.#talk.tell(this.#takeUnsent());
    await pause(first ? PROBATION.firstEndMs : 1 + 2 * Math.min(this.#answerMs, SLOW_ANSWER_MS));
    this.#budgetMs -= performance.now() - began;
    if (this.#talk.fault === null) {
      this.#unchecked = 0;
      return null;
    }
    this.#phase = "playing";
    return this.#fault();
  }

  async close(): Promise<void> {
    this.#talk.tell(this.#takeUnsent());
    await this.#talk.close();
    // Parting words are harmless, unless they are the answer to the last turn.
    const { stray } = this.#talk;
    if (stray === null || this.#phase === "playing" || this.#caught) return;
    if (matchName(this.#actions, unquote(stray)) !== undefined)
      throw new AgentFault("the agent gave more answers than it had turns");
  }

  readonly #rethrow = (): never => {
    throw this.#fault();
  };

  #fault(): AgentFault {
    const { fault, stray } = this.#talk;
    if (stray === null || this.#unchecked === 0) return fault as AgentFault;
    const doubt = `up to ${plural(this.#unchecked, "episode")} before this one may be affected too`;
    return new AgentFault(`${fault?.message} (${doubt})`);
  }

  #restart(): void {
    this.#caught ||= this.#talk.stray !== null;
    this.#talk.kill();
    this.#talk = new Conversation(this.#command, this.#limits);
    this.#unsent = "";
    this.#unchecked = 0;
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
