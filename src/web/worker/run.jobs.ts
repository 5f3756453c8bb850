/** The worker that owns the `Run`. A job that fails to open another run leaves the present one as it was. */
import type { Hint } from "../../engine/agent.ts";
import type { Raster } from "../../engine/drawing.ts";
import type { Params } from "../../engine/params.ts";
import { Run } from "../../engine/run.ts";
import type { Facts, Simulation } from "../../engine/world.ts";
import type { Cell, Frame, Opened, Plan, Seating, WorldSource } from "./frames.ts";
import { GameHost } from "./game-host.ts";
import { describeWorld, type Host, openHost } from "./open.ts";
import { reportOften } from "./report.ts";
import { SimulationHost } from "./simulation-host.ts";
import { type LoadedWorld, loadSource } from "./sources.ts";
import { readGiven, writeGiven } from "./typed.ts";

let loaded: LoadedWorld;
let isUsers: boolean;
let host: Host;

export async function load(source: WorldSource): Promise<void> {
  loaded = await loadSource(source);
  isUsers = typeof source.world !== "string" || source.code !== undefined;
}

export function open(plan: Plan): Opened {
  const { world } = loaded;
  const given = readGiven(world, plan.typed);
  // Checksums catch users' code that does not repeat itself. Our simulations are faster without.
  const audit = isUsers || world.type === "game";
  const next = openHost(world, given, plan, { audit, onStep: reportOften });
  const { seed, params } = next.run;
  const seats = world.type === "game" ? world.seats(params) : [];
  const frame = next.frame();
  host = next;
  if (host instanceof SimulationHost) host.prepare();
  const run = { seed, given, typed: writeGiven(world, given), params, seats };
  return { world: describeWorld(loaded), run, frame };
}

export function show(): Frame {
  if (host instanceof SimulationHost) host.prepare();
  return host.frame();
}

export function seek(step: number): Frame {
  host.seek(step);
  return show();
}

/** As `seek`, but it may show a step nearby if that saves running again. */
export function glance(step: number): Frame {
  if (host instanceof GameHost) host.seek(step);
  else host.glance(step);
  return host.frame();
}

export function skip(direction: 1 | -1): Frame {
  if (host instanceof GameHost) host.skip(direction);
  else if (direction > 0) host.advance(1);
  else host.seek(host.shown - 1);
  return show();
}

export async function advance(count: number): Promise<Frame> {
  await host.advance(count);
  return show();
}

export function act(words: string): Frame {
  game().act(words);
  return show();
}

export function seat(seating: Seating): Frame {
  game().seat(seating);
  if (seating.some(Boolean)) game().cut();
  return show();
}

export function hint(): Hint | null {
  return host.run.hint();
}

export function inspect(
  cells: readonly Cell[],
  subject?: Facts[number],
): { cell: Cell; facts: Facts } {
  return (host as SimulationHost).inspect(cells, subject);
}

/** How a simulation would start with other parameters. */
export function sketch(params: Params): Raster {
  const world = loaded.world as Simulation;
  return world.raster(new Run(world, { params, seed: host.run.seed }).state);
}

/** The run up to the step on show, as a file. */
export async function write(format: "recording" | "csv" | "gif"): Promise<Blob> {
  const steps = host instanceof GameHost ? host.run.steps : host.shown;
  const { WRITERS } = await import("./writers.ts");
  return WRITERS[format](host.run, steps, loaded.code);
}

/** The plans in a user's file. For a recording of another world, that world's name. */
export async function read(text: string, name: string): Promise<Plan[] | string> {
  return (await import("./readers.ts")).readPlans(loaded, text, name);
}

function game(): GameHost {
  return host as GameHost;
}
