/** Finds an assignment: one of ours by its name, or a teacher's by its path. */
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { type Assignment, asAssignment } from "../../classroom/assignment.ts";
import { checkScenarios } from "../../classroom/examiner.ts";
import { ASSIGNMENTS, builtIn } from "../../classroom/list.ts";
import { InputError, messageOf } from "../../engine/errors.ts";
import { type Compiled, type Exports, runModule } from "../../engine/loader.ts";
import { isOwnModule } from "../../worlds/modules.ts";
import { readText } from "../files.ts";
import { compileFile, resolveImport } from "../modules.ts";

const RAW = "?raw";
const CLASSROOM = "gridlings/classroom";

export interface LoadedAssignment {
  readonly assignment: Assignment;
  /** The teacher's files that it is made of, its own module first. None for one of ours. */
  readonly files: readonly string[];
  /** What those import that only this machine has: packages, and absolute paths. */
  readonly outside: readonly string[];
}

export async function loadAssignment(name: string): Promise<LoadedAssignment> {
  if (/\.[cm]?[jt]s$/i.test(name)) return loadTeachers(name);
  if (/\.json$/i.test(name)) return loadHandout(name);
  return { assignment: await builtIn(name), files: [], outside: [] };
}

/** For the end of a command's help. */
export function assignmentsHelp(): string {
  const line = (name: string): string => `  ${name.padEnd(11)}${ASSIGNMENTS[name].summary}`;
  const lines = Object.keys(ASSIGNMENTS).map(line);
  return ["\nAssignments:", ...lines, "  or the path of your own .ts or .js module"].join("\n");
}

async function loadHandout(path: string): Promise<LoadedAssignment> {
  const { openHandout, readHandout } = await import("../../classroom/handout.ts");
  const handout = readHandout(readText(path), path);
  try {
    const assignment = await openHandout(handout);
    checkScenarios(assignment);
    return { assignment, files: [path], outside: [] };
  } catch (thrown) {
    throw new InputError(`${path}: ${messageOf(thrown)}`);
  }
}

async function loadTeachers(path: string): Promise<LoadedAssignment> {
  const loaded = new Map<string, Exports>();
  const texts: string[] = [];
  const outside: string[] = [];
  const resolve = async (name: string, from: string): Promise<{ exports: Exports } | Compiled> => {
    if (!name.startsWith(".") && !isOwnModule(name) && !isBuiltin(name)) outside.push(name);
    if (!name.endsWith(RAW)) return resolveImport(name, from);
    const file = join(dirname(from), name.slice(0, -RAW.length));
    texts.push(file);
    return { exports: { __esModule: true, default: readText(file) } };
  };
  const compiled = await compileFile(path);
  // With the arguments swapped this is a student's file, which must not run outside the sandbox.
  if (!compiled.imports.some((name: string): boolean => name === CLASSROOM || name.startsWith(".")))
    throw new InputError(
      `${path} is not an assignment: name the assignment first, as in \`gridlings grade bacteria bacteria.ts\``,
    );
  const exported = await runModule(compiled, resolve, loaded);
  const assignment = asAssignment(exported.default, path);
  checkScenarios(assignment);
  return {
    assignment,
    files: [...new Set([...loaded.keys(), ...texts])],
    outside,
  };
}
