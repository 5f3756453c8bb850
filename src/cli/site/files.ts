/** What a site is made of: the built app, and the user's file with those that it imports. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "../../engine/errors.ts";
import type { Compiled } from "../../engine/loader.ts";
import type { Program, ProgramFile, Site } from "../../engine/site.ts";
import { lessonAt } from "../../node/classroom/lesson.ts";
import { readText } from "../../node/files.ts";
import { findSource, MAX_SOURCE_BYTES } from "../../node/modules.ts";
import { builtFile } from "../../node/package.ts";
import { WORLDS } from "../../worlds/list.ts";
import { readDocument } from "./document.ts";

export const SITE_FILE: string = "site.json";
const MAX_PROGRAM_FILES = 500;

export interface Described {
  readonly site: Omit<Site, "live">;
  /** The file that was named. */
  readonly file?: string;
  /** The files whose saving changes the site, those that are imported but missing included. */
  readonly paths: readonly string[];
}

/** The path of each file of the built app, by its name in the site. */
export function appFiles(): Map<string, string> {
  const root = builtFile("web");
  if (!existsSync(join(root, "index.html")))
    throw new InputError("the browser app is not built: run `npm run build` first");
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((name: string): string => join(root, name))
    .filter((path: string): boolean => statSync(path).isFile());
  return new Map(paths.map((path: string): [string, string] => [nameIn(root, path), path]));
}

/** Reads the user's file, and runs it only if it is a teacher's assignment. `world` is the one that a scenario is for. */
export async function describeSite(file?: string, world?: string): Promise<Described> {
  if (file === undefined) return { site: {}, paths: [] };
  if (Object.hasOwn(WORLDS, file) && !existsSync(file)) return { site: {}, file, paths: [] };
  if (!/\.[cm]?[jt]s$/i.test(file))
    return { site: { document: await readDocument(file, world) }, file, paths: [resolve(file)] };
  const paths: string[] = [];
  const program = await readProgram(file, paths);
  const homework = await lessonAt(file, program);
  if (homework) return { site: { lesson: homework.lesson }, file, paths: homework.paths };
  return { site: { program }, file, paths };
}

/** Where the site opens. */
export function pageOf({ site, file }: Described): string {
  if (file === undefined) return "";
  if (site.lesson) return `#/learn/${site.lesson.name}`;
  return site.program || site.document ? "#/file" : `#/${file}`;
}

/** A module and the user's files that it imports, named from its folder so that no path of this machine shows. */
async function readProgram(entry: string, paths: string[]): Promise<Program> {
  const root = dirname(resolve(entry));
  const files: Record<string, ProgramFile> = {};
  paths.push(resolve(entry));
  for (const path of paths) {
    if (paths.length > MAX_PROGRAM_FILES)
      throw new InputError(`${entry} imports more than ${MAX_PROGRAM_FILES} files`);
    const isEntry = path === paths[0];
    if (!isEntry && !isFile(path)) continue;
    const text = readText(isEntry ? entry : path, MAX_SOURCE_BYTES);
    const source = path.endsWith(".json") ? `module.exports = ${text}` : text;
    const compiled = await tryCompiling(source, nameIn(root, path));
    const links: Record<string, string> = {};
    for (const name of compiled?.imports ?? []) {
      if (!name.startsWith(".") && !isAbsolute(name)) continue;
      const imported = resolve(findSource(name, path));
      if (!paths.includes(imported)) paths.push(imported);
      if (isFile(imported)) links[name] = nameIn(root, imported);
    }
    files[nameIn(root, path)] = { source, compiled, links };
  }
  return { entry: basename(entry), files };
}

/** A file that does not parse goes to the page as it is, and the page says what is wrong with it. */
async function tryCompiling(source: string, name: string): Promise<Compiled | undefined> {
  const { compile } = await import("../../engine/compile.ts");
  try {
    return compile(source, name);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function nameIn(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, "/");
}
