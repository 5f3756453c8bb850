/** Starts the run that the arguments of `run` or `play` describe. */
import { InputError } from "../engine/errors.ts";
import type { Params } from "../engine/params.ts";
import { Run } from "../engine/run.ts";
import { inScenario } from "../node/scenarios.ts";
import type { SeatOptions } from "./seats.ts";
import type { WorldArguments } from "./world-arguments.ts";

export interface StartOptions extends SeatOptions {
  readonly seed?: number;
}

export function startRun(given: WorldArguments<StartOptions>, audit: boolean): Run {
  const { world, file, scenarios, options } = given;
  const flags = { ...given.flags, ...agentAsFlag(given) };
  try {
    return new Run(world, { params: { ...scenarios[0], ...flags }, seed: options.seed, audit });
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
