/** `gridlings compare`: a sweep with nothing varied, in which agents meet the same seeds. */

import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { InputError } from "../engine/errors.ts";
import type { World } from "../engine/world.ts";
import { WHOLE } from "../lab/design.ts";
import { EXPERIMENT, FIRST_SEED, SEEDS, STEPS } from "../lab/experiment.ts";
import { builtInScenarios } from "../lab/trial.ts";
import { checkExperiment } from "../node/sweep/experiment-file.ts";
import { conduct } from "./lab/conduct.ts";
import { type ResultOptions, resultOptions, type WorkOptions, workOptions } from "./lab/options.ts";
import { command, option, repeatable } from "./options.ts";
import { readWorldArguments } from "./world-arguments.ts";

interface Options extends WorkOptions, ResultOptions {
  readonly agents?: readonly string[];
  readonly agent?: readonly string[];
  readonly opponent?: readonly string[];
  readonly episodes?: number;
  readonly seed?: number;
  readonly steps?: number;
}

const USUAL_EPISODES = { game: 1000, simulation: 20 };

function define(): Command {
  return command("compare", [
    repeatable(
      "--agents <a,b,...>",
      "built-in agents, modules' paths or exec:COMMAND (default: the built-in ones)",
    ),
    repeatable("--agent <agent>", "one more agent, whose name may hold commas"),
    repeatable("--opponent <agent>", "who takes the next seat (default: the same agent)"),
    option(
      "--episodes <n>",
      SEEDS,
      `how many seeds (default: ${USUAL_EPISODES.game}, or each puzzle once)`,
    ),
    option("--seed <n>", FIRST_SEED, "the first seed (default: 0)"),
    option("--steps <n>", STEPS, "stop each run after this many steps"),
    new Option("--out <file.csv>", "keep a row for each run, and go on from it if stopped"),
    ...workOptions(),
    ...resultOptions(),
  ]);
}

export async function main(args: string[]): Promise<void> {
  const {
    world,
    source,
    codeFiles,
    scenarios: given,
    options,
  } = await readWorldArguments<Options>(define, args);
  const params = given.length === 1 ? given[0] : {};
  const scenarios = given.length > 1 ? given : builtInScenarios(world, Object.keys(params));
  const seeds =
    options.episodes ?? (scenarios.length > 1 ? scenarios.length : USUAL_EPISODES[world.type]);
  const stated = EXPERIMENT.read(
    {
      world: source,
      code: codeFiles,
      params,
      agents: agentsIn(options, world),
      opponents: options.opponent,
      seeds,
      firstSeed: options.seed,
      steps: options.steps,
    },
    [],
  );
  const experiment = checkExperiment(stated, world);
  // Each worker gets a copy of the scenarios, and a file may hold far more than the seeds reach.
  const reached = scenarios.slice(0, experiment.firstSeed + seeds);
  await conduct(
    { experiment, folder: process.cwd(), scenarios: reached, shard: WHOLE },
    world,
    options,
  );
}

function agentsIn({ agents = [], agent = [] }: Options, world: World): string[] {
  const named = [...agents.flatMap(splitAtCommas), ...agent];
  if (named.length > 0) return named;
  if (world.type === "game") return Object.keys(world.agents);
  if (world.agentParam === null)
    throw new InputError(
      `${world.name} has no agents to compare: to compare its settings, use gridlings sweep`,
    );
  const { control } = world.schema[world.agentParam];
  const choices = "options" in control ? [...control.options] : Object.keys(world.kinds);
  if (choices.length === 0) throw new InputError("name the agents to compare with --agents");
  return choices;
}

/** A comma inside quotes belongs to a command. PowerShell hands on a bare `a,b` as `a b`. */
function splitAtCommas(names: string): string[] {
  if (!/,|exec:/i.test(names) && !existsSync(names) && /^\S+( \S+)+$/.test(names))
    return names.split(" ");
  const parts = names.match(/(?:"[^"]*"|'[^']*'|[^,])+/g) ?? [];
  return parts.map((part: string): string => part.trim()).filter(Boolean);
}
