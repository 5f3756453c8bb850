/** The most frames that are drawn in a second. Faster speeds take several steps for each. */
const FRAME_RATE = 60;
/** A slow machine keeps the pace by drawing fewer frames, as long as it is no later than this. */
const CATCH_UP_MS = 80;

/** Calls `advance` at a steady pace until it is paused, or `advance` returns false. */
export class Player {
  /** Steps a second. */
  speed: number = 1;
  readonly #advance: (steps: number) => Promise<boolean>;
  readonly #onChange: () => void;
  #turn: object | null = null;
  #wake: () => void = (): void => {};

  constructor(advance: (steps: number) => Promise<boolean>, onChange: () => void) {
    this.#advance = advance;
    this.#onChange = onChange;
  }

  get playing(): boolean {
    return this.#turn !== null;
  }

  play(delayMs: number = 0): void {
    if (this.playing) return;
    this.#turn = {};
    void this.#loop(this.#turn, performance.now() + delayMs);
    this.#onChange();
  }

  pause(): void {
    if (!this.playing) return;
    this.#turn = null;
    this.#onChange();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.#wake();
    this.#onChange();
  }

  async #loop(turn: object, first: number): Promise<void> {
    for (let due = first; ;) {
      await new Promise((wake: (value?: unknown) => void): void => {
        this.#wake = wake;
        if (due > performance.now()) setTimeout(wake, due - performance.now());
        else wake();
      });
      if (this.#turn !== turn) return;
      // Counted from when this step was due, so that late timers don't add up. Only a little is made up for.
      const now = performance.now();
      const lateMs = Math.max(0, Math.min(now - due, CATCH_UP_MS));
      const steps = Math.ceil(this.speed / FRAME_RATE) + Math.floor((lateMs * this.speed) / 1000);
      due = now - lateMs + (1000 * steps) / this.speed;
      if (!(await this.#advance(steps)) && this.#turn === turn) this.pause();
    }
  }
}
