/**
 * The order of an experiment's runs. A cell is one combination of the varied values, the first name
 * changing slowest. A group is a cell and an agent. Each group has a run for each seed.
 */
import { InputError } from "../engine/errors.ts";
import type { Params } from "../engine/params.ts";
import type { Experiment } from "./experiment.ts";

export type Design = Pick<Experiment, "vary" | "agents" | "seeds" | "firstSeed">;

export interface Group {
  readonly cell: number;
  readonly varied: Params;
  /** Empty in an experiment without agents. */
  readonly agent: string;
}

/** Shards are dealt the runs in turn, like cards, which shares slow cells out evenly. */
export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };
export const MAX_SHARDS = 1000;

export function cellCount({ vary }: Design): number {
  return Object.values(vary).reduce(
    (count: number, values: readonly unknown[]): number => count * values.length,
    1,
  );
}

export function groupsInCell({ agents }: Design): number {
  return Math.max(1, agents.length);
}

export function groupCount(design: Design): number {
  return cellCount(design) * groupsInCell(design);
}

/** How many runs the shard has. */
export function runCount(design: Design, { index, count }: Shard): number {
  return Math.max(0, Math.ceil((groupCount(design) * design.seeds - index + 1) / count));
}

/** The number, in the whole experiment, of the run in a shard's row. Both count from 0. */
export function runInRow({ index, count }: Shard, row: number): number {
  return row * count + index - 1;
}

export function groupOfRun({ seeds }: Design, run: number): number {
  return Math.floor(run / seeds);
}

export function seedOfRun({ seeds, firstSeed }: Design, run: number): number {
  return firstSeed + (run % seeds);
}

export function groupAt(design: Design, group: number): Group {
  const cell = Math.floor(group / groupsInCell(design));
  const agent = design.agents[group % groupsInCell(design)] ?? "";
  return { cell, varied: paramsOfCell(design, cell), agent };
}

export function paramsOfCell(design: Design, cell: number): Params {
  const params: Record<string, unknown> = {};
  let span = cellCount(design);
  for (const [name, values] of Object.entries(design.vary)) {
    span /= values.length;
    params[name] = values[Math.floor(cell / span) % values.length];
  }
  return params;
}

/** Reads `I/N`. Job arrays count from 0 or from 1, so shard 0 is another name for shard N. */
export function readShard(text: string): Shard {
  const [index, count] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).slice(1).map(Number);
  if (count >= 1 && count <= MAX_SHARDS && index <= count) return { index: index || count, count };
  throw new InputError(
    `--shard must be I/N, such as 2/8, with I from 1 to N and N at most ${MAX_SHARDS}, not "${text}"`,
  );
}

export function nameShard({ index, count }: Shard): string {
  return `${index}/${count}`;
}
