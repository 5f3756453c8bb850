/** What students hand in, as a tree of source files. A zip is a folder like any other. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type UnzipFileInfo, unzipSync } from "fflate";
import { InputError, messageOf } from "../../engine/errors.ts";
import { readText, withFile } from "../files.ts";

const MEGABYTE = 1024 * 1024;
const MAX_SOURCE_BYTES = MEGABYTE;
const MAX_ZIP_BYTES = 256 * MEGABYTE;
const MAX_DEPTH = 32;

/** Windows editors add `.txt` to a name without showing it. */
const SOURCE = /(?<!\.d)\.[cm]?[jt]s(\.txt)?$/i;
/** What tools and archivers leave behind, and our own reports. */
const CLUTTER = /^(\..*|__MACOSX|node_modules|.*-reports(-\d+)?)$/;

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
export function readFolder(path: string, depth: number = 0): Folder {
  const folder = emptyFolder(basename(resolve(path)).replace(/\.zip$/i, ""));
  try {
    if (statSync(path).isFile()) return fillFromZip(folder, path);
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      if (CLUTTER.test(entry.name)) continue;
      const inner = join(path, entry.name);
      const isFolder = entry.isDirectory() || (entry.isFile() && isZip(entry.name));
      if (isFolder && depth < MAX_DEPTH) folder.folders.push(readFolder(inner, depth + 1));
      else if (entry.isFile() && SOURCE.test(entry.name)) folder.sources.push(sourceAt(inner));
      else folder.others.push(entry.name);
    }
  } catch (error) {
    // One student's broken zip must not stop the class.
    if (depth === 0) throw new InputError(`${path}: it could not be opened: ${messageOf(error)}`);
    folder.others.push(`${basename(path)} (which could not be opened: ${messageOf(error)})`);
  }
  return folder;
}

/** The folder and all those inside it. */
export function foldersIn(folder: Folder): Folder[] {
  return [folder, ...folder.folders.flatMap(foldersIn)];
}

function fillFromZip(root: Folder, zip: string): Folder {
  if (statSync(zip).size > MAX_ZIP_BYTES)
    throw new Error(`it is larger than the limit of ${MAX_ZIP_BYTES / MEGABYTE} MB`);
  const list = (entry: UnzipFileInfo): boolean => {
    const names = entry.name.split(/[/\\]/).filter((name: string): boolean => name !== ".");
    if (names.length > MAX_DEPTH || names.some((name: string): boolean => CLUTTER.test(name)))
      return false;
    const name = names.pop() ?? "";
    const folder = names.reduce(folderNamed, root);
    const path = join(zip, ...names, name);
    if (SOURCE.test(name))
      folder.sources.push({ name, path, read: (): string => extract(zip, entry) });
    else if (name !== "") folder.others.push(name);
    return false;
  };
  unzipSync(readFileSync(zip), { filter: list });
  return root;
}

// A class's zip is asked for file after file, and a class of zips must not all stay in memory.
let opened: { readonly zip: string; readonly bytes: Uint8Array } | undefined;

function extract(zip: string, { name, originalSize }: UnzipFileInfo): string {
  if (originalSize > MAX_SOURCE_BYTES)
    throw new InputError(
      `${name}: it is larger than the limit of ${MAX_SOURCE_BYTES / MEGABYTE} MB`,
    );
  if (opened?.zip !== zip) opened = { zip, bytes: withFile(zip, (): Buffer => readFileSync(zip)) };
  try {
    const filter = (entry: UnzipFileInfo): boolean =>
      entry.name === name && entry.originalSize === originalSize;
    return new TextDecoder().decode(unzipSync(opened.bytes, { filter })[name]);
  } catch (error) {
    throw new InputError(`${name}: it could not be unzipped: ${messageOf(error)}`);
  }
}

function folderNamed(parent: Folder, name: string): Folder {
  const found = parent.folders.findLast((folder: Folder): boolean => folder.name === name);
  return found ?? parent.folders[parent.folders.push(emptyFolder(name)) - 1];
}

function emptyFolder(name: string): Folder {
  return { name, sources: [], folders: [], others: [] };
}
