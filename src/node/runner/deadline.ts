const TICK_MS = 20;

/**
 * A time limit that is cheap to set again, for every decision of an agent. It counts ticks rather than
 * reading the clock, so a suspended job or a closed laptop does not run it out.
 */
export class Deadline {
  #leftMs: number = Number.POSITIVE_INFINITY;
  readonly #timer: NodeJS.Timeout;

  constructor(onPassed: () => void, onTick?: () => void) {
    this.#timer = setInterval((): void => {
      onTick?.();
      this.#leftMs -= TICK_MS;
      if (this.#leftMs > 0) return;
      // Timers come before input in the event loop, so an answer that is waiting gets its turn first.
      setImmediate((): void => {
        if (this.#leftMs > 0) return;
        this.clear();
        onPassed();
      });
    }, TICK_MS);
  }

  set(limitMs: number): void {
    // The first tick may come at once.
    this.#leftMs = limitMs + TICK_MS;
  }

  clear(): void {
    this.#leftMs = Number.POSITIVE_INFINITY;
  }

  /** Stops for good. */
  dispose(): void {
    this.clear();
    clearInterval(this.#timer);
  }
}
