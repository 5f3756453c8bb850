/** One run of an experiment, from its seed to its row. */
import type { Agent, AgentMaker, Briefing } from "../engine/agent.ts";
import { AgentFault, playEpisode } from "../engine/episode.ts";
import { InputError, messageOf } from "../engine/errors.ts";
import { placeOf } from "../engine/loader.ts";
import { type Params, settleParams } from "../engine/params.ts";
import { Run } from "../engine/run.ts";
import type { Game, Metrics, Outcome, World } from "../engine/world.ts";

export const RESULTS = ["won", "lost", "ended", "unfinished", "error"] as const;
export type Result = (typeof RESULTS)[number];

/** What a run came to. A run with an error has no metrics. */
export interface Row {
  /** NaN if it is not known, as when the run had to be killed. */
  readonly steps: number;
  readonly result: Result;
  readonly metrics: Metrics;
  readonly error: string;
}

export interface Trial {
  readonly world: World;
  readonly params: Params;
  readonly seed: number;
  readonly stepLimit: number;
  /** A game's agents. The last takes the seats that are left. */
  readonly makers: readonly AgentMaker[];
  /** Called before each step of a simulation, and before a game's review. */
  readonly beforeRules: () => void;
}

/** Never rejects: a fault of an agent or of the world is the row's error. */
export async function runTrial(trial: Trial): Promise<Row> {
  const { world, params, seed, stepLimit, beforeRules } = trial;
  let run: Run | undefined;
  try {
    run = new Run(world, { params, seed });
    let review: Metrics | undefined;
    if (world.type === "simulation") {
      do beforeRules();
      while (run.steps < stepLimit && run.step());
    } else {
      await playEpisode(run, fillSeats(world, run.params, trial.makers), { stepLimit });
      if (hasReview(world)) {
        beforeRules();
        review = world.review(run.state, run.params);
      }
    }
    const metrics = review ? { ...run.metrics(), ...review } : run.metrics();
    return { steps: run.steps, result: resultOf(run.outcome), metrics, error: "" };
  } catch (thrown) {
    return errorRow(describeFault(thrown), run?.steps);
  }
}

export function errorRow(error: string, steps: number = Number.NaN): Row {
  return { steps, result: "error", metrics: {}, error };
}

/** The review that a game gets by default takes no arguments. */
export function hasReview(world: World): boolean {
  return world.type === "game" && world.review.length > 0;
}

/** Calls `before` and `after` around every call of the agent's own code, and lets `after` throw. */
export function watchAgent(make: AgentMaker, before: () => void, after: () => void): AgentMaker {
  const done = <T>(value: T): T => {
    after();
    return value;
  };
  return (briefing: Briefing): Agent => {
    before();
    const agent = done(make(briefing));
    return {
      choose(observation: unknown, actions: readonly string[]): string | Promise<string> {
        before();
        const answer = agent.choose(observation, actions);
        return answer instanceof Promise ? answer.then(done) : done(answer);
      },
      end(outcome: Outcome | null, metrics: Metrics): unknown {
        before();
        const parting = agent.end?.(outcome, metrics);
        return parting instanceof Promise ? parting.then(done) : done(parting);
      },
    };
  };
}

/** A game's own scenarios, such as puzzles, unless `given` chooses what they would. */
export function builtInScenarios(world: World, given: readonly string[]): readonly Params[] {
  const all = (world.type === "game" && world.scenarios?.builtIn()) || [];
  if (all.length === 0) return [{}];
  const [first, last] = [all[0], all[all.length - 1]].map(
    (each: Params): Params => settleParams(world, each),
  );
  const chooses = (name: string): boolean =>
    name in all[0] || JSON.stringify(first[name]) !== JSON.stringify(last[name]);
  return given.some(chooses) ? [{}] : all;
}

function fillSeats(game: Game, params: Params, makers: readonly AgentMaker[]): AgentMaker[] {
  return game
    .seats(params)
    .map((_: string, seat: number): AgentMaker => makers[Math.min(seat, makers.length - 1)]);
}

function resultOf(outcome: Outcome | null): Result {
  if (outcome === null) return "unfinished";
  if (["won", "lost", "ended"].includes(outcome.result)) return outcome.result;
  throw new TypeError(`an outcome's result must be "won", "lost" or "ended"`);
}

function describeFault(thrown: unknown): string {
  if (thrown instanceof InputError) return `the scenario is wrong: ${thrown.message}`;
  const place = placeOf(thrown);
  const cause =
    thrown instanceof AgentFault ? thrown.message : `the world threw: ${messageOf(thrown)}`;
  return place === undefined ? cause : `${cause} (${place})`;
}
