/** Finds users' modules on disk, and the worlds and classes in them. */
import { Console } from "node:console";
import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, normalize, resolve } from "node:path";
import { asWorld } from "../engine/define.ts";
import { InputError, messageOf, type Path } from "../engine/errors.ts";
import { kindsIn, withKinds } from "../engine/kinds.ts";
import { type Compiled, type Exports, runModule, strictExports } from "../engine/loader.ts";
import { listOf, matchName, quote } from "../engine/text.ts";
import type { Kind, World } from "../engine/world.ts";
import { WORLDS } from "../worlds/list.ts";
import { isOwnModule, ownModule } from "../worlds/modules.ts";
import { readText } from "./files.ts";
import { requirePackClasses } from "./pack-label.ts";

export const MAX_SOURCE_BYTES: number = 4 * 1024 * 1024;

// One table for the process, so that `--code` can extend the very classes that a user's world exports.
const loaded = new Map<string, Exports>();

export interface LoadedWorld {
  readonly world: World;
  /** The names of the classes that were taken from the user's code. */
  readonly code: readonly string[];
}

/** Runs a user's `.ts` or `.js` file, and returns its exports. */
export async function loadModule(path: string): Promise<Exports> {
  // Standard output is for results, so a user's prints go to standard error.
  globalThis.console = new Console(process.stderr);
  return loaded.get(normalize(path)) ?? runModule(await compileFile(path), resolveImport, loaded);
}

/** A built-in world by its name, or a user's by its path, with the classes of `codeFiles` as kinds. */
export async function loadWorld(
  name: string,
  codeFiles: readonly string[] = [],
): Promise<LoadedWorld> {
  let world = await findWorld(name);
  const code = new Set<string>();
  for (const file of codeFiles) {
    const kinds = kindsIn(world, await loadModule(file));
    requirePackClasses(file, Object.keys(kinds));
    if (Object.keys(kinds).length === 0) throw noKinds(world, file);
    for (const kind of Object.keys(kinds)) code.add(kind);
    world = withKinds(world, kinds);
  }
  return { world, code: [...code] };
}

export async function compileFile(path: string): Promise<Compiled> {
  const source = readText(path, MAX_SOURCE_BYTES);
  // The compiler is slow to load, and most commands never need it.
  const { compile } = await import("../engine/compile.ts");
  const code = path.endsWith(".json") ? `module.exports = ${source}` : source;
  return compile(code, normalize(path));
}

/** Resolves an import in a user's file: our modules, the user's other files, then whatever Node can find. */
export async function resolveImport(
  name: string,
  from: string,
): Promise<{ exports: Exports } | Compiled> {
  if (name === "gridlings/classroom")
    return { exports: strictExports(name, await import("../classroom/index.ts")) };
  if (isOwnModule(name)) return { exports: await ownModule(name) };
  if (name.startsWith(".") || isAbsolute(name)) return compileFile(findSource(name, from));
  try {
    return { exports: createRequire(resolve(from))(name) };
  } catch (thrown) {
    throw new InputError(messageOf(thrown).split("\n")[0]);
  }
}

/** Whether a word is a built-in world's name, or a module's path. */
export function namesWorld(word: string): boolean {
  return matchName(Object.keys(WORLDS), word) !== undefined || /\.[cm]?[jt]s$/i.test(word);
}

/** Returns a built-in world's proper name, or `undefined` for a module. `path` says where it was named. */
export function checkWorldName(name: string, path: Path = []): string | undefined {
  const names = Object.keys(WORLDS);
  if (namesWorld(name)) return matchName(names, name);
  throw new InputError(
    `unknown world ${quote(name)}: choose ${listOf(names, "or")}, or give the path of a .ts or .js module`,
    path,
  );
}

async function findWorld(name: string): Promise<World> {
  const builtIn = checkWorldName(name);
  if (builtIn !== undefined) return (await WORLDS[builtIn].load()).default;
  const exported = await loadModule(name);
  // A CommonJS file's exports may be the world itself.
  return asWorld(exported?.default ?? exported, name);
}

/** People write `./bot`, `./bot.js` and `./bot.ts` for one file. */
export function findSource(name: string, from: string): string {
  const path = isAbsolute(name) ? name : join(dirname(from), name);
  const guesses = [
    path,
    path.replace(/js$/, "ts"),
    `${path}.ts`,
    `${path}.js`,
    join(path, "index.ts"),
  ];
  return (
    guesses.find((guess: string): boolean => existsSync(guess) && statSync(guess).isFile()) ?? path
  );
}

function noKinds(world: World, file: string): InputError {
  if (world.bases.length === 0)
    return new InputError(`${world.name} has no classes for --code to extend`);
  const bases = listOf(
    world.bases.map((base: Kind): string => base.name),
    "or",
  );
  return new InputError(
    `${file} exports no class that extends ${bases}: is an \`export\` missing?`,
  );
}
