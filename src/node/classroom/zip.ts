/** Zips, on disk or inside one another. Only what is asked for is unpacked. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type UnzipFileInfo, unzipSync } from "fflate";
import { InputError, messageOf } from "../../engine/errors.ts";
import { withFile } from "../files.ts";

const MEGABYTE = 1024 * 1024;
const MAX_ZIP_BYTES = 256 * MEGABYTE;
/** A course site's zip, a student's inside it, and one more that the student zipped again. */
const MAX_NESTING = 3;

export interface Zip {
  entries(): ZipEntry[];
}

export interface ZipEntry {
  readonly name: string;
  /** As if each zip were a folder. */
  readonly path: string;
  /** Throws an `InputError` if it cannot be unpacked. */
  read(maxBytes: number): Uint8Array;
  /** The entry as a zip of its own. */
  open(): Zip;
}

// A class's zip is asked for file after file, and a class of zips must not all stay in memory.
const lastOpened: ({ readonly path: string; readonly bytes: Uint8Array } | undefined)[] = [];

export function zipAt(path: string): Zip {
  requireAtMost(statSync(path).size, MAX_ZIP_BYTES, path);
  return zipOf(path, 0, (): Buffer => withFile(path, (): Buffer => readFileSync(path)));
}

function zipOf(path: string, nesting: number, load: () => Uint8Array): Zip {
  if (nesting === MAX_NESTING) throw new InputError(`zips may be nested only ${MAX_NESTING} deep`);
  const bytes = (): Uint8Array => {
    if (lastOpened[nesting]?.path !== path) lastOpened[nesting] = { path, bytes: load() };
    return lastOpened[nesting].bytes;
  };
  const entryOf = (info: UnzipFileInfo): ZipEntry => {
    const inner = join(path, ...info.name.split("\\"));
    const read = (maxBytes: number): Uint8Array => extract(bytes(), info, maxBytes);
    const open = (): Zip => zipOf(inner, nesting + 1, (): Uint8Array => read(MAX_ZIP_BYTES));
    return { name: info.name, path: inner, read, open };
  };
  return {
    entries(): ZipEntry[] {
      const infos: UnzipFileInfo[] = [];
      unzipSync(bytes(), { filter: (info: UnzipFileInfo): boolean => !infos.push(info) });
      return infos.map(entryOf);
    },
  };
}

function extract(zip: Uint8Array, info: UnzipFileInfo, maxBytes: number): Uint8Array {
  const { name, originalSize } = info;
  requireAtMost(originalSize, maxBytes, name);
  try {
    const filter = (entry: UnzipFileInfo): boolean =>
      entry.name === name && entry.originalSize === originalSize;
    return unzipSync(zip, { filter })[name];
  } catch (error) {
    throw new InputError(`${name}: it could not be unzipped: ${messageOf(error)}`);
  }
}

function requireAtMost(size: number, maxBytes: number, name: string): void {
  if (size > maxBytes)
    throw new InputError(`${name}: it is larger than the limit of ${maxBytes / MEGABYTE} MB`);
}
