/** An experiment as its file states it, and the checks on it. */
import { InputError, type Path } from "../engine/errors.ts";
import { type Params, settleParams } from "../engine/params.ts";
import { MAX_SEED } from "../engine/random.ts";
import * as shape from "../engine/shape.ts";
import { listOf, quote } from "../engine/text.ts";
import type { World } from "../engine/world.ts";
import { cellCount, paramsOfCell } from "./design.ts";

export const MAX_SEEDS = 100_000_000;
export const MAX_CELLS = 100_000;
export const MAX_AGENTS = 100;

export interface Experiment {
  /** A built-in world's name, or the path of a module. */
  readonly world: string;
  /** Files whose classes become kinds, as with `--code`. */
  readonly code: readonly string[];
  readonly params: Params;
  /** Every combination of these values is a cell of the experiment. */
  readonly vary: Readonly<Record<string, readonly unknown[]>>;
  readonly agents: readonly string[];
  /** Those in a game's other seats. The last agent named takes the seats that are left. */
  readonly opponents: readonly string[];
  readonly seeds: number;
  readonly firstSeed: number;
  /** `null` for the world's own limit. */
  readonly steps: number | null;
  /** More files that the results depend on, such as an agent's weights. */
  readonly watch: readonly string[];
}

const NAME = shape.text(4000);
const NAMES = shape.optional(oneOrMore(NAME), []);

export const SEEDS: shape.Shape<number> = shape.integer(1, MAX_SEEDS);
export const FIRST_SEED: shape.Shape<number> = shape.integer(0, MAX_SEED - MAX_SEEDS);
export const STEPS: shape.Shape<number> = shape.integer(0, 1e12);

/** Checks all that needs no world. */
export const EXPERIMENT: shape.Shape<Experiment> = shape.object({
  world: NAME,
  code: NAMES,
  params: shape.optional(shape.table(shape.unknown()), {}),
  vary: shape.optional(shape.table(shape.list(shape.unknown(), MAX_CELLS, 1)), {}),
  agents: NAMES,
  opponents: NAMES,
  seeds: SEEDS,
  firstSeed: shape.optional(FIRST_SEED, 0),
  steps: shape.optional(shape.nullable(STEPS), null),
  watch: NAMES,
});

/** Checks an experiment against its world, so that no mistake waits to show until hours in. */
export function settleExperiment(experiment: Experiment, world: World): Experiment {
  shape.object(world.schema).read(experiment.params, ["params"]);
  const vary = settleVary(experiment, world);
  const agents = settleAgents(experiment, world);
  const settled = { ...experiment, vary, agents };
  const cells = cellCount(settled);
  if (cells > MAX_CELLS)
    throw new InputError(`vary has ${cells} combinations, and the limit is ${MAX_CELLS}`, ["vary"]);
  for (let cell = 0; cell < cells; cell++) checkCell(settled, cell, world);
  return settled;
}

function settleVary({ vary }: Experiment, world: World): Experiment["vary"] {
  const lists = Object.entries(world.schema).map(
    ([name, param]: [string, shape.Shape<unknown>]): [string, shape.Shape<unknown>] => [
      name,
      shape.optional(shape.list(param, MAX_CELLS, 1), []),
    ],
  );
  const read = shape.object(Object.fromEntries(lists)).read(vary, ["vary"]) as Experiment["vary"];
  for (const name in vary) refuseDoubles(read[name], ["vary", name]);
  // The file's order of names is kept, since it is the order of the columns and the rows.
  return Object.fromEntries(
    Object.keys(vary).map((name: string): [string, readonly unknown[]] => [name, read[name]]),
  );
}

function settleAgents({ agents, opponents, vary }: Experiment, world: World): readonly string[] {
  if (world.type === "game") return agents.length > 0 ? agents : ["random"];
  if (opponents.length > 0)
    throw new InputError(`${world.name} is a simulation, which has no opponents`, ["opponents"]);
  if (agents.length === 0) return agents;
  if (world.agentParam === null)
    throw new InputError(`${world.name} is a simulation, which takes no agents`, ["agents"]);
  if (world.agentParam in vary)
    throw new InputError(`agents sets ${world.agentParam}, so vary can't set it too`, ["agents"]);
  return agents;
}

function checkCell(experiment: Experiment, cell: number, world: World): void {
  const varied = paramsOfCell(experiment, cell);
  const params = settleInCell(world, experiment.params, varied);
  const seats = world.type === "game" ? world.seats(params) : [];
  if (experiment.opponents.length > 0 && seats.length < 2 && cellCount(experiment) === 1)
    throw new InputError(`there is no seat for an opponent, only ${listOf(seats)}`, ["opponents"]);
}

function settleInCell(world: World, fixed: Params, varied: Params): Params {
  try {
    return settleParams(world, { ...fixed, ...varied });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [name] = error.path;
    const where = Object.keys(varied).length > 0 ? `with ${quote(varied)}: ` : "";
    throw new InputError(where + error.message, name in varied ? ["vary", name] : ["params", name]);
  }
}

function refuseDoubles(values: readonly unknown[], path: Path): void {
  const seen = new Set<string>();
  for (const [index, value] of values.entries()) {
    if (seen.has(JSON.stringify(value)))
      throw new InputError(`${path.join(".")} lists ${quote(value)} twice`, [...path, index]);
    seen.add(JSON.stringify(value));
  }
}

function oneOrMore(item: shape.Shape<string>): shape.Shape<readonly string[]> {
  const list = shape.list(item, MAX_AGENTS);
  return {
    ...list,
    read: (value: unknown, path: Path): readonly string[] =>
      list.read(typeof value === "string" ? [value] : value, path),
  };
}
