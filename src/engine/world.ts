/**
 * The World contract. A world states its rules here once, and gets play, undo, replay, links, agents
 * and experiments from code that knows no world by name.
 *
 * `P` is the parameters and `S` the state, which the rules change in place. Only `start`, `step` and
 * `act` may change it or draw from the generator. Authors use `simulation` and `game` in define.ts,
 * which fill in all but the essentials.
 */
import type { AgentMaker, Hint } from "./agent.ts";
import type { DisplayOptions, Line, Raster } from "./drawing.ts";
import type { Configurable, Params } from "./params.ts";
import type { Random } from "./random.ts";

export interface Outcome {
  readonly result: "won" | "lost" | "ended";
  readonly reason: string;
}

/** Numbers about a state. A run has the same names at every step, since they become CSV columns. */
export type Metrics = Readonly<Record<string, number>>;

/** A class that a scenario can name. */
export type Kind<T = unknown> = abstract new (...args: never[]) => T;
export type Kinds = Readonly<Record<string, Kind>>;

/** What a world starts from. */
export interface Setup<P extends Params> {
  readonly params: P;
  /** The run's generator. Keep it in the state, and use nothing else that is random. */
  readonly random: Random;
  /** The world's own kinds, with the user's `--code` laid over them. */
  readonly kinds: Kinds;
}

/** What simulations and games have in common. */
export interface Rules<P extends Params, S> extends Configurable<P> {
  /** Names the world in commands, links and recordings. */
  readonly name: string;
  readonly title: string;
  /** The goal first, then the rules, in a few sentences. */
  readonly about: readonly string[];
  /** Where a run without a person stops, unless told otherwise. */
  readonly stepLimit: number;
  /** The built-in classes by name. */
  readonly kinds: Kinds;
  /** A user's class becomes a kind if it extends one of these. */
  readonly bases: readonly Kind[];
  start(setup: Setup<P>): S;
  /** `null` while the run can go on. A game answers from the side of `seat`. */
  outcome(state: S, seat: number): Outcome | null;
  metrics(state: S): Metrics;
  /** The board alone, as a person may see it. Recordings hold its checksum, so it must not change between releases. */
  picture(state: S): string[];
  /** The board for a terminal, free to be prettier than the picture. */
  display(state: S, options: DisplayOptions): Line[];
  /** One line under the board. */
  status(state: S, steps: number): string;
}

/** Words about one cell of a simulation, such as what the agent there knows. */
export type Facts = readonly (readonly [label: string, value: string])[];

export interface Simulation<P extends Params = Params, S = unknown> extends Rules<P, S> {
  readonly type: "simulation";
  /** The parameter that `--agent` sets, if one chooses the inhabitants' behaviour. */
  readonly agentParam: string | null;
  step(state: S): void;
  /** A new raster on each call, so that a front end can keep it. */
  raster(state: S): Raster;
  inspect(state: S, x: number, y: number): Facts;
}

/** What typed words mean: an action, a question that asks for the rest of one, or why they can't be taken. */
export type Reading =
  { readonly action: string } | { readonly question: string } | { readonly refusal: string };

/** Ready-made scenarios, such as puzzles. */
export interface Scenarios<P extends Params> {
  /** Those that an experiment takes in turn when it is given no board. */
  builtIn(): readonly Partial<P>[];
  /**
   * Those in a file that is not JSON, each with the flags in `given` applied. A puzzle typed out in
   * place of a file is its own `fileName`. Throws an `InputError` with the line.
   */
  read(text: string, fileName: string, given: Partial<P>): readonly Partial<P>[];
}

/** `O` is an observation and `E` an event. Both are plain JSON, and hold no secret. */
export interface Game<P extends Params = Params, S = unknown, O = unknown, E = unknown>
  extends Rules<P, S> {
  readonly type: "game";
  /** How to give an action at a prompt, in a line or two. */
  readonly controls: readonly string[];
  /** Single keys, named as in `KeyboardEvent.key`, and their actions. With none, a person types lines. */
  readonly keys: Readonly<Record<string, string>>;
  /** The built-in players. `random` is always among them. */
  readonly agents: Readonly<Record<string, AgentMaker<O, P>>>;
  readonly scenarios: Scenarios<P> | null;
  /** A name for each seat: each is taken by a person or an agent. */
  seats(params: P): readonly string[];
  /** The seat whose turn it is. */
  turn(state: S): number;
  /** The legal actions: the only judge of what is legal. Not asked once the game is over. */
  actions(state: S): readonly string[];
  /** Carries out one of `actions`, and says what happened. */
  act(state: S, action: string): readonly E[];
  /** Makes sense of words that are not exactly a legal action. Empty words get the opening question. */
  read(state: S, words: string): Reading;
  /** All that a person in the seat would know by now, sharing nothing changeable with the state. */
  observe(state: S, seat: number): O;
  /** The whole truth as plain JSON, for a view to show when the game is over. Never given to an agent. */
  reveal(state: S): unknown;
  /** An event in words, for the terminal, the page and the screen reader alike. */
  describe(event: E): string;
  /** Advice from what the seat knows, or `null` if the game gives none. */
  hint(observation: O, actions: readonly string[], params: Partial<P>): Hint | null;
  /** Measures of a finished episode that cost too much for every step, such as the excess over the optimum. */
  review(state: S, params: P): Metrics;
}

export type World<P extends Params = Params, S = unknown, O = unknown, E = unknown> =
  Simulation<P, S> | Game<P, S, O, E>;
