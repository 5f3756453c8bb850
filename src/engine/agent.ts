/** The contract of a computer player. It gets what a person in its seat would know, and nothing else. */
import type { Params } from "./params.ts";
import type { Random } from "./random.ts";
import type { Metrics, Outcome } from "./world.ts";

/** What an agent is told as an episode starts. */
export interface Briefing<P extends Params = Params> {
  /** Without those that the schema marks as hidden. */
  readonly params: Partial<P>;
  readonly seat: number;
  /** The agent's own seed, which is not the world's. */
  readonly agentSeed: number;
  /** A generator started from `agentSeed`. */
  readonly random: Random;
}

export interface Agent<O = unknown> {
  /** Returns one of `actions`. */
  choose(observation: O, actions: readonly string[]): string | Promise<string>;
  /** Hears how the episode went. The outcome is `null` if it reached the step limit. A promise is awaited. */
  end?(outcome: Outcome | null, metrics: Metrics): unknown;
}

/** Starts an agent afresh for one episode. A user's agent module exports one of these as its default. */
export type AgentMaker<O = unknown, P extends Params = Params> = {
  // A method's parameters are compared loosely, which lets one world's agents stand in a list of any world's.
  make(briefing: Briefing<P>): Agent<O>;
}["make"];

/** Advice that explains itself. Plain JSON, so that the terminal can say it and the page can draw it. */
export interface Hint<Details = unknown> {
  /** `null` when nothing can be recommended, as in a puzzle with no solution. */
  readonly action: string | null;
  /** Why, in sentences; the first can stand alone. */
  readonly reasons: readonly string[];
  /** The numbers behind the reasons, in a form that is the world's own. */
  readonly details: Details;
}

/** Picks uniformly among the legal actions. */
export function randomAgent({ random }: Pick<Briefing, "random">): Agent {
  return { choose: (_: unknown, actions: readonly string[]): string => random.pick(actions) };
}
