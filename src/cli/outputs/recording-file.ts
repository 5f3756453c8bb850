import { closeSync, fstatSync, writeFileSync } from "node:fs";
import { record, writeRecording } from "../../engine/recording.ts";
import type { Run } from "../../engine/run.ts";
import { createFile, replaceFile } from "../../node/files.ts";
import { Autosave, type Output } from "./output.ts";

/** `--record`: the file always holds a whole recording, of the run up to a moment ago. */
export class RecordingFile implements Output {
  readonly #path: string;
  readonly #code: readonly string[];
  /** Set for a pipe or a device, which can be written only once. */
  readonly #stream: number | null = null;
  readonly #autosave: Autosave = new Autosave((): void => this.#save());
  #run: Run | null = null;

  constructor(path: string, code: readonly string[], force: boolean) {
    this.#path = path;
    this.#code = code;
    const file = createFile(path, force);
    if (fstatSync(file).isFile()) closeSync(file);
    else this.#stream = file;
  }

  follow(run: Run): void {
    this.#run = run;
    if (this.#stream === null) this.#autosave.soon();
  }

  finish(): void {
    this.#autosave.now();
  }

  #save(): void {
    if (this.#run === null) return;
    const text = writeRecording(record(this.#run, this.#code));
    if (this.#stream === null) replaceFile(this.#path, text);
    else writeFileSync(this.#stream, text);
  }
}
