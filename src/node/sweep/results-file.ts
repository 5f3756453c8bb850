/** A results file that is being written. Rows are only ever appended, so a kill at any moment loses none. */
import { createHash, type Hash } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  statSync,
  truncateSync,
} from "node:fs";
import { setImmediate as breathe } from "node:timers/promises";
import { InputError } from "../../engine/errors.ts";
import { nameShard, runCount, runInRow } from "../../lab/design.ts";
import type { Summary } from "../../lab/summary.ts";
import { withFile } from "../files.ts";
import { Lock } from "./lock.ts";
import { type Manifest, mismatch, readManifest, writeManifest } from "./manifest.ts";
import { editedError, ResultsReader } from "./results-reader.ts";
import { RowFormat } from "./rows.ts";

/** A long read stops after this many rows, to let the lock show life. */
export const ROWS_AT_ONCE = 8192;

export class ResultsFile {
  /** How many rows it holds. */
  rows: number = 0;
  readonly #path: string;
  readonly #manifest: Manifest;
  readonly #lock: Lock;
  #hash: Hash = createHash("sha256");
  #file: number | null = null;

  /** Takes the lock. Then `resume` or `start` it, and always `close` it. */
  static async open(path: string, manifest: Manifest): Promise<ResultsFile> {
    if (path === "-" || (existsSync(path) && !statSync(path).isFile()))
      throw new InputError(`${path}: --out must name a file, so that a sweep can go on from it`);
    return new ResultsFile(path, manifest, await Lock.take(path));
  }

  private constructor(path: string, manifest: Manifest, lock: Lock) {
    this.#path = path;
    this.#manifest = manifest;
    this.#lock = lock;
  }

  get isEmpty(): boolean {
    return !existsSync(this.#path) || statSync(this.#path).size === 0;
  }

  /** Empties the file before writing the manifest, so that old rows are never taken for new ones. */
  start(): void {
    this.#openAt(0);
    writeManifest(this.#path, this.#manifest);
    this.#write(`${this.#format().header}\n`);
  }

  /** Adds the rows that are there to the summary. A file that is not this sweep's is refused, untouched. */
  async resume(summary: Summary): Promise<void> {
    const { sha256 } = this.#checkOrigin();
    const { experiment, shard } = this.#manifest;
    const total = runCount(experiment, shard);
    const format = this.#format();
    const reader = new ResultsReader(this.#path);
    const header = reader.line();
    if (header === undefined) return this.start();
    if (header !== format.header) throw editedError(this.#path, 1);
    for (let line = reader.line(); line !== undefined; line = reader.line()) {
      const run = runInRow(shard, this.rows);
      const reading = this.rows < total ? format.read(run, line) : null;
      if (reading === null) throw editedError(this.#path, this.rows + 2);
      summary.add(run, reading);
      if (++this.rows % ROWS_AT_ONCE === 0) await breathe();
    }
    this.#hash = reader.hash;
    if (this.rows === total && sha256 !== null && sha256 !== this.#digest())
      throw editedError(this.#path);
    this.#openAt(reader.bytes);
    if (this.rows < total && sha256 !== null) writeManifest(this.#path, this.#manifest);
  }

  append(lines: readonly string[]): void {
    this.#write(`${lines.join("\n")}\n`);
    this.rows += lines.length;
  }

  finish(): void {
    fsyncSync(this.#file as number);
    writeManifest(this.#path, { ...this.#manifest, sha256: this.#digest() });
  }

  close(): void {
    if (this.#file !== null) closeSync(this.#file);
    this.#file = null;
    this.#lock.release();
  }

  #checkOrigin(): Manifest {
    const refuse = (cause: string): never => {
      throw new InputError(`${this.#path}: ${cause}`);
    };
    const found =
      readManifest(this.#path) ??
      refuse("it is not known to be from this experiment, having no manifest beside it");
    const cause = mismatch(found, this.#manifest);
    if (cause !== null) refuse(cause);
    const [held, wanted] = [found.shard, this.#manifest.shard].map(nameShard);
    return held === wanted ? found : refuse(`it holds shard ${held}, not ${wanted}`);
  }

  #openAt(length: number): void {
    this.#lock.check();
    // Windows can't shorten a file that is open for appending.
    withFile(this.#path, (): void => {
      appendFileSync(this.#path, "");
      if (statSync(this.#path).size > length) truncateSync(this.#path, length);
      this.#file = openSync(this.#path, "a");
    });
  }

  #write(text: string): void {
    this.#lock.check();
    const bytes = Buffer.from(text);
    appendFileSync(this.#file as number, bytes);
    this.#hash.update(bytes);
  }

  #format(): RowFormat {
    return new RowFormat(this.#manifest.experiment, this.#manifest.metrics);
  }

  #digest(): string {
    return this.#hash.copy().digest("hex");
  }
}
