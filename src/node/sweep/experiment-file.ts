/** Reads an experiment's file, with its world. */
import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { readJson } from "../../engine/json.ts";
import type { World } from "../../engine/world.ts";
import { EXPERIMENT, type Experiment, settleExperiment } from "../../lab/experiment.ts";
import { commandIn, isModulePath, sourceOf } from "../agents/naming.ts";
import { readText } from "../files.ts";
import { checkWorldName, loadWorld } from "../modules.ts";
import { filesOfCommand } from "./fingerprint.ts";

export interface LoadedExperiment {
  readonly experiment: Experiment;
  readonly world: World;
  /** Where its paths start from. */
  readonly folder: string;
}

/** `moreCode` are files named on the command line, from the present folder. */
export async function readExperiment(
  path: string,
  moreCode: readonly string[],
): Promise<LoadedExperiment> {
  const text = readText(path);
  const stated = readJson(text, path, readStated);
  const folder =
    holdsFiles(dirname(path), stated) || !holdsFiles(".", stated) ? dirname(path) : ".";
  const locate = (name: string): string =>
    isModulePath(name) && !isAbsolute(name) ? join(folder, name) : name;
  const code = [...stated.code, ...moreCode.map((file: string): string => relative(folder, file))];
  const { world } = await loadWorld(locate(stated.world), code.map(locate));
  // Read again, so that a fault that only the world can see is reported with its line too.
  const experiment = readJson(
    text,
    path,
    (): Experiment => checkExperiment({ ...stated, code }, world),
  );
  return { experiment, world, folder: resolve(folder) };
}

/** Settles an experiment, and checks that its agents' names mean something. */
export function checkExperiment(stated: Experiment, world: World): Experiment {
  const experiment = settleExperiment(stated, world);
  if (world.type === "simulation") return experiment;
  for (const key of ["agents", "opponents"] as const) {
    for (const [index, name] of experiment[key].entries()) sourceOf(name, world, [key, index]);
  }
  return experiment;
}

function readStated(value: unknown): Experiment {
  const stated = EXPERIMENT.read(value, []);
  checkWorldName(stated.world, ["world"]);
  return stated;
}

function holdsFiles(
  folder: string,
  { world, code, agents, opponents, watch }: Experiment,
): boolean {
  const isThere = (name: string): boolean => {
    const command = commandIn(name);
    if (command === undefined)
      return isModulePath(name) && !isAbsolute(name) && existsSync(join(folder, name));
    return filesOfCommand(command, folder).some((file: string): boolean => !isAbsolute(file));
  };
  const isWatched = (file: string): boolean => existsSync(join(folder, file));
  return [world, ...code, ...agents, ...opponents].some(isThere) || watch.some(isWatched);
}
