/** Loads worlds and users' programs inside a worker. */
import type { AgentMaker } from "../../engine/agent.ts";
import { asWorld } from "../../engine/define.ts";
import { InputError } from "../../engine/errors.ts";
import { kindsIn, withKinds } from "../../engine/kinds.ts";
import { type Compiled, type Exports, runModule } from "../../engine/loader.ts";
import type { Program } from "../../engine/site.ts";
import type { World } from "../../engine/world.ts";
import { makerIn } from "../../lab/makers.ts";
import { WORLDS } from "../../worlds/list.ts";
import { isOwnModule, ownModule } from "../../worlds/modules.ts";
import type { WorldSource } from "./frames.ts";

export interface LoadedWorld {
  readonly world: World;
  /** The names of the classes that were taken from the user's code. */
  readonly code: readonly string[];
}

/** Runs a user's program, and returns the exports of its entry. Programs that share `loaded` share their files. */
export async function runProgram(
  { entry, files }: Program,
  loaded?: Map<string, Exports>,
): Promise<Exports> {
  const compiled = async (file: string): Promise<Compiled> =>
    files[file].compiled ??
    (await import("../../engine/compile.ts")).compile(files[file].source, file);
  const resolve = async (name: string, from: string): Promise<{ exports: Exports } | Compiled> => {
    if (isOwnModule(name)) return { exports: await ownModule(name) };
    if (Object.hasOwn(files[from].links, name)) return compiled(files[from].links[name]);
    throw new InputError("it is neither gridlings nor one of your own files");
  };
  return runModule(await compiled(entry), resolve, loaded);
}

export async function loadSource(source: WorldSource): Promise<LoadedWorld> {
  if (source.tutor) (await import("../learn/tutor.ts")).startTutor(source.tutor);
  const loaded = new Map<string, Exports>();
  const world =
    typeof source.world === "string"
      ? (await WORLDS[source.world].load()).default
      : asWorld((await runProgram(source.world, loaded)).default, source.world.entry);
  if (source.agent && world.type === "game") {
    const make = makerIn(await runProgram(source.agent, loaded)) as AgentMaker;
    return {
      world: { ...world, agents: { ...world.agents, [source.agent.entry]: make } },
      code: [],
    };
  }
  if (source.code === undefined) return { world, code: [] };
  const kinds = kindsIn(world, await runProgram(source.code, loaded));
  return { world: withKinds(world, kinds), code: Object.keys(kinds) };
}
