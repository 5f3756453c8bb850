import type { Run } from "../../engine/run.ts";

/** A file that follows a run. */
export interface Output {
  /** Called at the start, and whenever the run has moved. */
  follow(run: Run): void;
  /** Called once at the end, even if the run broke off. */
  finish(): void;
}

/** How much longer than a save takes we wait before the next, so that saving costs at most a twentieth. */
const PATIENCE = 20;
/** The time that a burst of saves may take before any waits, so that a short game is on disk after each move. */
const CREDIT_MS = 10;

/**
 * Saves as often as is cheap. What has been saved survives any way of ending the process, so no signal
 * handler is needed, and Ctrl-C still stops a user's endless loop.
 */
export class Autosave {
  readonly #save: () => void;
  #due: number = Number.NEGATIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;

  constructor(save: () => void) {
    this.#save = save;
    process.on("exit", (): void => {
      if (this.#timer) this.now();
    });
  }

  soon(): void {
    const wait = this.#due - performance.now();
    if (wait <= 0) this.now();
    else this.#timer ??= setTimeout((): void => this.now(), wait);
  }

  now(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const started = performance.now();
    this.#save();
    const cost = performance.now() - started;
    this.#due = Math.max(this.#due, started - CREDIT_MS * PATIENCE) + cost * PATIENCE;
  }
}
