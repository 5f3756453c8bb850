/** Runs an experiment for a command: the progress bar, stopping on a signal, and the results. */
import { constants } from "node:os";
import { plural, printable } from "../../engine/text.ts";
import type { World } from "../../engine/world.ts";
import { runCount } from "../../lab/design.ts";
import type { Summary } from "../../lab/summary.ts";
import type { Job } from "../../node/sweep/job.ts";
import { sweep } from "../../node/sweep/sweep.ts";
import { Progress } from "../progress.ts";
import { limitsFrom, type ResultOptions, type WorkOptions } from "./options.ts";
import { checkPlot, showResults } from "./results.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export async function conduct(
  task: Omit<Job, "limits">,
  world: World,
  options: WorkOptions & ResultOptions,
): Promise<void> {
  const job = { ...task, limits: limitsFrom(options, world) };
  checkPlot(job.experiment, options);
  const meter = new Meter(runCount(job.experiment, job.shard), options.out);
  const stopper = new AbortController();
  const stop = (signal: NodeJS.Signals): void => stopper.abort(signal);
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    const onProgress = (rows: number, summary: Summary): void => meter.update(rows, summary);
    const results = await sweep(job, world, { ...options, signal: stopper.signal, onProgress });
    meter.clear();
    await showResults(results, options);
  } catch (error) {
    meter.clear();
    if (!stopper.signal.aborted) throw error;
    meter.sayStopped();
    process.exitCode = 128 + constants.signals[stopper.signal.reason as NodeJS.Signals];
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

class Meter {
  readonly #progress: Progress = new Progress("runs");
  readonly #total: number;
  readonly #out: string | undefined;
  /** The rows that the file held at the start. */
  #resumed: number | null = null;
  #rows: number = 0;
  #errors: number = 0;

  constructor(total: number, out: string | undefined) {
    this.#total = total;
    this.#out = out;
  }

  update(rows: number, { errors, firstError }: Summary): void {
    if (this.#resumed === null && rows > 0)
      this.#say(`${this.#out} already holds ${this.#share(rows)}.`);
    // Said at once, since an agent that hangs in every run would keep the user waiting for hours.
    else if (errors > 0 && this.#errors === 0 && rows < this.#total)
      this.#say(`A run failed, and the rest go on: ${firstError}`);
    this.#resumed ??= rows;
    [this.#rows, this.#errors] = [rows, errors];
    const share = (rows - this.#resumed) / (this.#total - this.#resumed);
    this.#progress.update(rows, share, errors > 0 ? plural(errors, "error") : "");
  }

  clear(): void {
    this.#progress.clear();
  }

  sayStopped(): void {
    const advice = this.#out === undefined ? "" : " The same command goes on from there.";
    this.#say(`Stopped after ${this.#share(this.#rows)}.${advice}`);
  }

  #share(rows: number): string {
    return `${rows} of ${plural(this.#total, "run")}`;
  }

  #say(words: string): void {
    this.clear();
    process.stderr.write(`${printable(words)}\n`);
  }
}
