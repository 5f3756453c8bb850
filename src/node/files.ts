/** Reading and writing users' files, with failures put as plain causes. */
import {
  closeSync,
  existsSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { InputError } from "../engine/errors.ts";

const MEGABYTE = 1024 * 1024;
const PAUSE_MS = 2;
const MAX_FILE_BYTES = 64 * MEGABYTE;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  EBUSY: "another program has it open",
  ENAMETOOLONG: "the name is too long",
  EEXIST: "it already exists: choose another name, or replace it with --force",
};

/** Does something with a file, turning the failures that a user can mend into an `InputError`. */
export function withFile<T>(path: string, action: () => T): T {
  if (path === "") throw new InputError("a file's name is empty");
  try {
    return action();
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
    throw cause ? new InputError(`${path}: ${cause}`) : error;
  }
}

/** A UTF-8 file's text, without a byte order mark. `-` is standard input. */
export function readText(path: string, maxBytes: number = MAX_FILE_BYTES): string {
  return withFile(path, (): string => {
    const file = path === "-" ? 0 : openSync(path, "r");
    try {
      return new TextDecoder().decode(readUpTo(file, maxBytes, path));
    } finally {
      if (file !== 0) closeSync(file);
    }
  });
}

/** Opens a file to write. One that holds something is replaced only if the user asked, with `--force`. */
export function createFile(path: string, force: boolean = false): number {
  if (path === "-") throw new InputError('"-" is not a file to write: give it a name');
  if (!force) checkFree(path);
  return withFile(path, (): number => openSync(path, "w"));
}

/** Refuses a path that holds a user's work. Empty files, pipes and devices hold none. */
export function checkFree(path: string): void {
  const found = existsSync(path) ? statSync(path) : undefined;
  if (found?.isFile() && found.size > 0) throw new InputError(`${path}: ${CAUSES.EEXIST}`);
}

/** Gives an existing file new content in one move, so that a kill leaves the old or the new, never a part. */
export function replaceFile(path: string, content: string): void {
  withFile(path, (): void => {
    const target = realpathSync(path);
    const draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, content);
    renameSync(draft, target);
  });
}

/** Once any library has touched `process.stdin`, an empty pipe fails at once in place of waiting for its writer. */
function readWhenReady(file: number, chunk: Buffer): number {
  for (;;) {
    try {
      return readSync(file, chunk);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

// Counted as it is read, since a pipe has no size to ask for.
function readUpTo(file: number, maxBytes: number, path: string): Buffer {
  const chunks: Buffer[] = [];
  for (let total = 0; total <= maxBytes;) {
    const chunk = Buffer.allocUnsafe(64 * 1024);
    const size = readWhenReady(file, chunk);
    if (size === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, size));
    total += size;
  }
  throw new InputError(`${path}: it is larger than the limit of ${maxBytes / MEGABYTE} MB`);
}
