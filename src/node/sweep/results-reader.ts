/** Reads the whole lines of a results file, in level memory. */
import { createHash, type Hash } from "node:crypto";
import { closeSync, openSync, readSync } from "node:fs";
import { InputError } from "../../engine/errors.ts";
import { withFile } from "../files.ts";

const CHUNK_BYTES = 32 * 1024;
const MAX_LINE_BYTES = 16 * 1024 * 1024;
const NEWLINE = 10;

export class ResultsReader {
  readonly path: string;
  /** Of the whole lines read so far. What follows the last line break is a row that a kill cut short. */
  readonly hash: Hash = createHash("sha256");
  bytes: number = 0;
  #lines: string[] = [];
  #next: number = 0;

  constructor(path: string) {
    this.path = path;
  }

  /** The next line, or `undefined` at the end. */
  line(): string | undefined {
    if (this.#next === this.#lines.length) this.#fill();
    return this.#lines.length > 0 ? this.#lines[this.#next++] : undefined;
  }

  #fill(): void {
    const whole = this.#readWholeLines();
    this.hash.update(whole);
    this.bytes += whole.length;
    this.#lines = whole.toString().split("\n").slice(0, -1);
    this.#next = 0;
  }

  // The file is not held open, since a merge may read more shards than a process may have files.
  #readWholeLines(): Buffer {
    const file = withFile(this.path, (): number => openSync(this.path, "r"));
    try {
      for (let size = CHUNK_BYTES; size <= MAX_LINE_BYTES; size *= 2) {
        const chunk = Buffer.allocUnsafe(size);
        const read = withFile(this.path, (): number => readSync(file, chunk, 0, size, this.bytes));
        const end = chunk.subarray(0, read).lastIndexOf(NEWLINE) + 1;
        if (end > 0 || read < size) return chunk.subarray(0, end);
      }
      throw new InputError(`${this.path}: it has a line too long to be a row of results`);
    } finally {
      closeSync(file);
    }
  }
}

export function editedError(path: string, line?: number): InputError {
  return new InputError(
    `${path}${line ? `:${line}` : ""}: it is not as the sweep wrote it: it was edited, or saved again by a spreadsheet`,
  );
}
