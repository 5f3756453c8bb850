import type { Opened, Plan, WorldSource } from "../worker/frames.ts";
import { type ArgumentsOf, Jobs, type ResultOf, Stopped } from "../worker/jobs.ts";
import type * as RunJobs from "../worker/run.jobs.ts";

type Job = keyof typeof RunJobs;

/** A job that takes longer than this is shown, with a way to stop it. */
const PATIENCE_MS = 400;

/** How far a slow job has come, from 0 to 1, or `null` if it can't tell. */
export interface Busy {
  readonly share: number | null;
}

/** The page's end of the worker that owns the `Run`. After a stop it makes the run again when it is next needed. */
export class Connection {
  busy: Busy | null = null;
  /** Whether the worker holds a run. */
  isOpen: boolean = false;
  /** Stops the worker when it has given no sign of life for this long. */
  timeLimitMs: number | undefined;
  readonly #source: WorldSource;
  readonly #jobs: Jobs<typeof RunJobs, number> = new Jobs("run");
  readonly #onBusy: () => void;
  #isLoaded: boolean = false;
  #watchdog: number | undefined;

  constructor(source: WorldSource, onBusy: () => void) {
    this.#source = source;
    this.#onBusy = onBusy;
    this.#jobs.onProgress = (share: number): void => {
      this.#watch();
      if (this.busy) this.#show({ share });
    };
  }

  async open(plan: Plan): Promise<Opened> {
    if (!this.#isLoaded) await this.#call("load", this.#source);
    this.#isLoaded = true;
    const opened = await this.#call("open", plan);
    this.isOpen = true;
    return opened;
  }

  /** Does a job on the run of `plan`. */
  async ask<Name extends Job>(
    plan: () => Plan,
    job: Name,
    ...args: ArgumentsOf<(typeof RunJobs)[Name]>
  ): Promise<ResultOf<(typeof RunJobs)[Name]>> {
    if (!this.isOpen) await this.open(plan());
    return this.#call(job, ...args);
  }

  stop(reason: Error = new Stopped("Stopped.")): void {
    this.#isLoaded = this.isOpen = false;
    this.#jobs.stop(reason);
  }

  async #call<Name extends Job>(
    job: Name,
    ...args: ArgumentsOf<(typeof RunJobs)[Name]>
  ): Promise<ResultOf<(typeof RunJobs)[Name]>> {
    const patience = setTimeout((): void => this.#show({ share: null }), PATIENCE_MS);
    // Loading waits for the network too, and a hint is our own code.
    if (job !== "hint") this.#watch(job === "load" ? 3 : 1);
    try {
      return await this.#jobs.call(job, ...args);
    } finally {
      clearTimeout(patience);
      clearTimeout(this.#watchdog);
      if (this.busy) this.#show(null);
    }
  }

  #watch(allowance: number = 1): void {
    clearTimeout(this.#watchdog);
    if (this.timeLimitMs === undefined) return;
    const limit = this.timeLimitMs * allowance;
    const message = `Your code was stopped after ${limit / 1000} seconds without an answer. Look for a loop that never ends.`;
    this.#watchdog = window.setTimeout((): void => this.stop(new Error(message)), limit);
  }

  #show(busy: Busy | null): void {
    this.busy = busy;
    this.#onBusy();
  }
}
