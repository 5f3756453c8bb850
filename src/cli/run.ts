/** `gridlings run`: a world from start to end, with no interaction. */
import { type Command, Option } from "commander";
import type { AgentMaker } from "../engine/agent.ts";
import { playEpisode } from "../engine/episode.ts";
import { InputError } from "../engine/errors.ts";
import { MAX_RECORDED_STEPS } from "../engine/recording.ts";
import type { Run } from "../engine/run.ts";
import { integer } from "../engine/shape.ts";
import { listOf, plural } from "../engine/text.ts";
import type { Game, World } from "../engine/world.ts";
import type { OpenAgent } from "../node/agents.ts";
import { readText } from "../node/files.ts";
import { type ActionList, readActionList, takeActions } from "./action-list.ts";
import { command, forceOption, option, recordOption, seedOption } from "./options.ts";
import { type OutputOptions, openOutputs } from "./outputs/open.ts";
import type { Output } from "./outputs/output.ts";
import { Progress } from "./progress.ts";
import { type ReportOptions, report, reportOptions } from "./report.ts";
import { PERSON, type Seats, seatOptions, withSeats } from "./seats.ts";
import { type StartOptions, startRun } from "./start.ts";
import { readWorldArguments } from "./world-arguments.ts";

interface Options extends OutputOptions, ReportOptions, StartOptions {
  readonly steps?: number;
  readonly actions?: string;
}

function define(): Command {
  return command("run", [
    seedOption(),
    option("--steps <n>", integer(0, 1e12), "stop after this many steps or actions"),
    ...seatOptions("repeat it for more seats"),
    new Option("--actions <file>", "take a game's actions from a file, one a line").conflicts(
      "agent",
    ),
    recordOption(),
    ...reportOptions(),
    forceOption(),
  ]);
}

export async function main(args: string[]): Promise<void> {
  const given = await readWorldArguments<Options>(define, args);
  const { world, options } = given;
  const run = startRun(given, options.record !== undefined);
  checkOptions(world, options);
  const { actions: path } = options;
  const list = path === undefined ? null : readActionList(readText(path), path, run.actions());
  // A list of actions ends by itself, so the world's own limit does not cut it short.
  const limit = options.steps ?? (list ? MAX_RECORDED_STEPS : world.stepLimit);
  // The files are opened only once the agents are, so that a mistyped name leaves none behind.
  await withSeats(world, run.params, options, async (agents: Seats): Promise<void> => {
    const output = await openOutputs(given, options);
    if (options.seed === undefined && !options.json) process.stderr.write(`Seed ${run.seed}\n`);
    await follow(run, list ?? agents, limit, output);
  });
  await report(run, options);
  if (run.outcome === null && run.steps >= limit) {
    process.stderr.write(
      `Unfinished: stopped at the limit of ${plural(limit, "step")} (--steps).\n`,
    );
  }
}

/** Takes the run to its end or to `stepLimit`, with the files and the progress bar following it. */
async function follow(
  run: Run,
  players: ActionList | Seats,
  stepLimit: number,
  output: Output,
): Promise<void> {
  const progress = new Progress("steps");
  const expected = "actions" in players ? players.actions.length : stepLimit;
  const onStep = (): void => {
    output.follow(run);
    progress.update(run.steps, run.steps / expected);
  };
  try {
    onStep();
    if (run.world.type === "simulation") {
      while (run.steps < stepLimit && run.step()) onStep();
    } else if ("actions" in players) {
      takeActions(run, players, stepLimit, onStep);
    } else {
      const makers = players.flatMap((agent: OpenAgent | null): AgentMaker[] =>
        agent ? [agent.make] : [],
      );
      await playEpisode(run, makers, { stepLimit, onStep });
    }
  } finally {
    progress.clear();
    output.finish();
  }
}

function checkOptions(world: World, { agent, actions, steps, record }: Options): void {
  if (record !== undefined && (steps ?? world.stepLimit) > MAX_RECORDED_STEPS) {
    throw new InputError(`a recording holds at most ${MAX_RECORDED_STEPS} steps: lower --steps`);
  }
  if (world.type === "simulation") {
    if (actions !== undefined)
      throw new InputError(`${world.name} is a simulation, which takes no --actions`);
  } else if (agent ? agent.includes(PERSON) : actions === undefined && steps !== 0) {
    throw needsPlayer(world);
  }
}

function needsPlayer(game: Game): InputError {
  const agents = listOf(Object.keys(game.agents), "or");
  return new InputError(
    `${game.name} is a game, so it needs --agent (${agents}) or --actions FILE. To play it yourself, use gridlings play`,
  );
}
