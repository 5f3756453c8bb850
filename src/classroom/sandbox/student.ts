/** Readies a student's file to be run again and again, with the modules that it may import. */
import { type Compiled, type Exports, runModule } from "../../engine/loader.ts";
import type { Kind, World } from "../../engine/world.ts";
import { ownModule } from "../../worlds/modules.ts";
import { allowedFrom, moduleKey, refusedModule, restrict } from "./imports.ts";
import type { Monitor } from "./monitor.ts";
import { GUARD, type Setup } from "./protocol.ts";

/** An assignment's world, and the modules that go with it. */
export interface Library {
  readonly world: World;
  readonly modules: ReadonlyMap<string, Exports>;
  /** One of the classes that the modules export. */
  classNamed(name: string): Kind;
}

export interface Student extends Library {
  /** Runs the file from its top, and returns its exports. */
  load(): Promise<Exports>;
}

type LibrarySetup = Pick<Setup, "world" | "modules" | "imports">;
type Body = (require: unknown, exports: object, module: object, guard: unknown) => Promise<void>;

export async function openLibrary(setup: LibrarySetup): Promise<Library> {
  const modules = await loadModules(setup);
  const all = [...modules.values()];
  const classNamed = (name: string): Kind => {
    const owner = all.find((module: Exports): boolean => Object.hasOwn(module, name));
    if (!owner) throw new Error(`neither the world nor the assignment's modules export ${name}`);
    return owner[name] as Kind;
  };
  const world = worldIn(all, setup.world);
  if (!world) throw new Error(`there is no world named ${setup.world}`);
  return { world, modules, classNamed };
}

/** Runs none of the student's code yet. */
export async function prepareStudent(setup: Setup, monitor: Monitor): Promise<Student> {
  const library = await openLibrary(setup);
  const { modules, classNamed } = library;
  for (const [name, methods] of Object.entries(setup.watch))
    for (const method of methods) monitor.watch(classNamed(name).prototype, method);
  for (const base of Object.values(setup.bases)) classNamed(base);
  const require = requireFor(setup, modules);
  const body = await bodyOf(setup.student);
  const load = async (): Promise<Exports> => {
    const module = { exports: {} };
    await body(require, module.exports, module, monitor.guard);
    return module.exports;
  };
  return { ...library, load };
}

/** The inner block lets the file have a `module` of its own. */
async function bodyOf(student: Compiled): Promise<Body> {
  const code = `exports.body = async (require, exports, module, ${GUARD}) => {"use strict";{${student.code}\n}}`;
  try {
    return (await runModule({ ...student, code, imports: [] }, ownImport)).body as Body;
  } catch (thrown) {
    // Syntax that only our parser knows is a fault in loading this file, and none in the set-up.
    return (): Promise<void> => Promise.reject(thrown);
  }
}

async function loadModules({
  modules,
  imports,
  world,
}: LibrarySetup): Promise<Map<string, Exports>> {
  const found = new Map<string, Exports>();
  const loaded = new Map<string, Exports>();
  const resolve = async (name: string): Promise<Compiled | { exports: Exports }> =>
    modules.find(({ file }: Compiled): boolean => moduleKey(file) === moduleKey(name)) ??
    ownImport(name);
  for (const module of modules)
    found.set(
      moduleKey(module.file),
      loaded.get(module.file) ?? (await runModule(module, resolve, loaded)),
    );
  const home = worldIn([...found.values()], world) ? [] : [`gridlings/${world}`];
  for (const name of [...home, ...Object.keys(imports)])
    if (!found.has(moduleKey(name))) found.set(name, await ownModule(name));
  return found;
}

function requireFor({ imports }: Setup, modules: Library["modules"]): (name: string) => Exports {
  const table = new Map<string, Exports>();
  for (const [name, exported] of modules) {
    const allowed = allowedFrom(imports, name);
    if (allowed) table.set(name, restrict(name, exported, allowed));
  }
  return (name: string): Exports => {
    const found = table.get(moduleKey(name));
    if (found) return found;
    throw new Error(refusedModule(imports, name));
  };
}

function worldIn(modules: readonly Exports[], name: string): World | undefined {
  const worlds = modules
    .filter((module: Exports): boolean => Object.hasOwn(module, "default"))
    .map((module: Exports): World => module.default as World);
  return worlds.find((world: World): boolean => world?.name === name && "schema" in world);
}

async function ownImport(name: string): Promise<{ exports: Exports }> {
  return { exports: await ownModule(name) };
}
