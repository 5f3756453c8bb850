/** Starts the run that the arguments of `run` or `play` describe. */
import { InputError } from "../engine/errors.ts";
import type { Params } from "../engine/params.ts";
import { Run } from "../engine/run.ts";
import { matchName, printable } from "../engine/text.ts";
import { inScenario } from "../node/scenarios.ts";
import type { SeatOptions } from "./seats.ts";
import type { WorldArguments } from "./world-arguments.ts";

export interface StartOptions extends SeatOptions {
  readonly seed?: number;
}

export function startRun(given: WorldArguments<StartOptions>, audit: boolean): Run {
  const { world, file, scenarios, options } = given;
  const agent = agentAsFlag(given);
  const flags = { ...given.flags, ...agent };
  // The scenario holds the other flags already, but for one that has done its job, such as --level.
  const params = { ...scenarios[0], ...agent };
  noteUnusedClass(given, params);
  try {
    return new Run(world, { params, seed: options.seed, audit });
  } catch (error) {
    // Some faults, such as an unknown kind, show only as the world is set up.
    const isInFile =
      error instanceof InputError && error.path[0] in scenarios[0] && !(error.path[0] in flags);
    throw isInFile && file !== undefined ? inScenario(error, file) : error;
  }
}

/** A simulation has no seats: there `--agent` sets the parameter that chooses its inhabitants' behaviour. */
function agentAsFlag({
  world,
  flags,
  options: { agent = [] },
}: WorldArguments<SeatOptions>): Params {
  if (world.type === "game" || agent.length === 0) return {};
  const { name, agentParam } = world;
  if (agentParam === null) throw new InputError(`${name} is a simulation, which takes no --agent`);
  if (agent.length > 1) throw new InputError(`${name} takes only one --agent`);
  if (agentParam in flags && flags[agentParam] !== agent[0])
    throw new InputError(`--agent and --${agentParam} set the same thing: give only one`);
  return { [agentParam]: agent[0] };
}

/** A class that is taken but not chosen leaves the run as it was, which looks like a fault in the class. */
function noteUnusedClass({ world, code }: WorldArguments<unknown>, params: Params): void {
  if (world.type === "game" || world.agentParam === null || world.agentParam in params) return;
  const usual = String(world.schema[world.agentParam].default);
  if (code.length === 0 || matchName(code, usual) !== undefined) return;
  const advice = `The ${world.agentParam} is still ${usual}: to use yours, add --agent ${code[0]}`;
  process.stderr.write(`${printable(advice)}\n`);
}
