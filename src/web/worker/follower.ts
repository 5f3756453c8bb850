import { Run } from "../../engine/run.ts";

/** The longest that a job waits for the follower, beyond one step. */
const SLICE_MS = 5;

/**
 * A second run of a simulation, which trails the first in the worker's spare time. A state can't be
 * copied, so without it one step back would mean running again from the start.
 */
export class Follower {
  #run: Run | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Heads for a step of the same run as `leader`. */
  pursue(leader: Run, step: number): void {
    this.rest();
    this.#timer = setTimeout((): void => {
      const { world, params, seed } = leader;
      if (this.#run === null || this.#run.steps > step)
        this.#run = new Run(world, { params, seed });
      const deadline = performance.now() + SLICE_MS;
      while (this.#run.steps < step && this.#run.step() && performance.now() < deadline);
      if (this.#run.steps < step && this.#run.outcome === null) this.pursue(leader, step);
    });
  }

  rest(): void {
    clearTimeout(this.#timer);
  }

  /** Gives up its run, if that has yet to pass this step. */
  takeBefore(step: number): Run | null {
    const run = this.#run;
    if (run === null || run.steps > step) return null;
    this.rest();
    this.#run = null;
    return run;
  }
}
