const NAP_MS = 1;
const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));

/**
 * Waking this process costs a worker more than a whole short run. So when notes come thick and fast,
 * it stops listening for a moment, and then reads many at once.
 */
export class Pacer {
  #heardAt: number = 0;
  #napping: boolean = false;

  heard(): void {
    if (this.#napping) return;
    const now = performance.now();
    const crowded = now - this.#heardAt < NAP_MS / 4;
    this.#heardAt = now;
    if (!crowded) return;
    this.#napping = true;
    setImmediate((): void => {
      Atomics.wait(NEVER_SIGNALLED, 0, 0, NAP_MS);
      this.#napping = false;
    });
  }
}
