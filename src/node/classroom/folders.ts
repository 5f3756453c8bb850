/** What students hand in, as a tree of source files. A zip is a folder like any other. */
import { readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError, messageOf } from "../../engine/errors.ts";
import { readText } from "../files.ts";
import { type Zip, type ZipEntry, zipAt } from "./zip.ts";

const MAX_SOURCE_BYTES = 1024 * 1024;
const MAX_DEPTH = 32;

/** Windows editors add `.txt` to a name without showing it. */
const SOURCE = /(?<!\.d)\.[cm]?[jt]s(\.txt)?$/i;
/** What tools and archivers leave behind, and our own reports. */
const CLUTTER =
  /^(\..*|~\$.*|__MACOSX|Icon\r|Thumbs\.db|desktop\.ini|\$RECYCLE\.BIN|node_modules|.*-reports(-\d+)?)$/i;

export interface Source {
  readonly name: string;
  readonly path: string;
  /** Throws an `InputError` if it cannot be read. */
  read(): string;
}

export interface Folder {
  readonly name: string;
  readonly sources: Source[];
  readonly folders: Folder[];
  /** What else is in it, to say when no source file is. */
  readonly others: string[];
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function sourceAt(path: string): Source {
  return { name: basename(path), path, read: (): string => readText(path, MAX_SOURCE_BYTES) };
}

/** Links are not followed, since one could lead to another student's work. */
export function readFolder(path: string, isAlone: boolean, depth: number = 0): Folder {
  const folder = emptyFolder(basename(resolve(path)));
  try {
    if (statSync(path).isFile()) return readZip(folder.name, zipAt(path));
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      if (CLUTTER.test(entry.name)) continue;
      const inner = join(path, entry.name);
      const isFolder = entry.isDirectory() || (entry.isFile() && isZip(entry.name));
      if (isFolder && depth < MAX_DEPTH) folder.folders.push(readFolder(inner, false, depth + 1));
      else if (entry.isFile() && SOURCE.test(entry.name)) folder.sources.push(sourceAt(inner));
      else folder.others.push(entry.name);
    }
  } catch (error) {
    // One student's broken zip must not stop the class.
    if (isAlone) throw new InputError(`${path}: it could not be opened: ${messageOf(error)}`);
    return unopened(folder.name, error);
  }
  return folder;
}

/** The folder and all those inside it. */
export function foldersIn(folder: Folder): Folder[] {
  return [folder, ...folder.folders.flatMap(foldersIn)];
}

export function sourcesIn(folder: Folder): Source[] {
  return foldersIn(folder).flatMap((each: Folder): Source[] => each.sources);
}

/** A course site's download is a zip, and may hold each student's own. */
function readZip(zipName: string, zip: Zip): Folder {
  const root = emptyFolder(zipName.replace(/\.zip$/i, ""));
  const known = new Map<string, Folder>();
  for (const entry of zip.entries()) {
    const names = entry.name.split(/[/\\]/).filter((name: string): boolean => name !== ".");
    if (names.length > MAX_DEPTH || names.some((name: string): boolean => CLUTTER.test(name)))
      continue;
    const name = names.pop() ?? "";
    const folder = folderAt(names, root, known);
    const read = (): string => new TextDecoder().decode(entry.read(MAX_SOURCE_BYTES));
    if (SOURCE.test(name)) folder.sources.push({ name, path: entry.path, read });
    else if (isZip(name)) folder.folders.push(readInnerZip(name, entry));
    else if (name !== "") folder.others.push(name);
  }
  return root;
}

function readInnerZip(name: string, entry: ZipEntry): Folder {
  try {
    return readZip(name, entry.open());
  } catch (error) {
    return unopened(name, error);
  }
}

/** Makes the folders on the way that are not yet `known`. */
function folderAt(names: readonly string[], root: Folder, known: Map<string, Folder>): Folder {
  if (names.length === 0) return root;
  const path = names.join("/");
  const folder = known.get(path) ?? emptyFolder(names[names.length - 1]);
  if (!known.has(path)) folderAt(names.slice(0, -1), root, known).folders.push(folder);
  known.set(path, folder);
  return folder;
}

function unopened(name: string, error: unknown): Folder {
  const others = [`${name} (which could not be opened: ${messageOf(error)})`];
  return { ...emptyFolder(name.replace(/\.zip$/i, "")), others };
}

function emptyFolder(name: string): Folder {
  return { name, sources: [], folders: [], others: [] };
}
