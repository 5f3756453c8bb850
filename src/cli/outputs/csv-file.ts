import { writeFileSync } from "node:fs";
import type { Run } from "../../engine/run.ts";
import { MetricsCsv } from "../../lab/metrics-csv.ts";
import { createFile } from "../../node/files.ts";
import { Autosave, type Output } from "./output.ts";

/** `--csv`: a row of metrics for the start and for each step. */
export class CsvFile implements Output {
  readonly #file: number;
  readonly #csv: MetricsCsv = new MetricsCsv();
  readonly #autosave: Autosave = new Autosave((): void => this.#flush());
  #unsaved: string = "";

  constructor(path: string, force: boolean) {
    this.#file = createFile(path, force);
  }

  follow(run: Run): void {
    this.#unsaved += this.#csv.row(run.steps, run.metrics());
    this.#autosave.soon();
  }

  finish(): void {
    this.#autosave.now();
  }

  #flush(): void {
    writeFileSync(this.#file, this.#unsaved);
    this.#unsaved = "";
  }
}
