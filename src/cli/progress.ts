/** A progress bar on standard error. It appears only on a terminal, and only once a job proves long. */
import { printable } from "../engine/text.ts";

const QUIET_MS = 400;
const REDRAW_MS = 100;
const WIDTH = 24;

export class Progress {
  readonly #unit: string;
  readonly #started: number = performance.now();
  #due: number = process.stderr.isTTY ? this.#started + QUIET_MS : Number.POSITIVE_INFINITY;
  #shown: boolean = false;

  /** `unit` names what is counted, in the plural. */
  constructor(unit: string) {
    this.#unit = unit;
  }

  /** Cheap enough to call for every item. `share`, from 0 to 1, is left out when the end is not known. */
  update(count: number, share?: number, note: string = ""): void {
    if (this.#due === Number.POSITIVE_INFINITY) return;
    const now = performance.now();
    if (now < this.#due) return;
    this.#due = now + REDRAW_MS;
    this.#shown = true;
    const parts = [`${count.toLocaleString("en")} ${this.#unit}`, printable(note)];
    if (share) parts.unshift(barOf(Math.min(share, 1), now - this.#started));
    const line = parts.filter(Boolean).join("  ");
    process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
  }

  /** Takes the bar off the screen, before other output or at the end. */
  clear(): void {
    if (this.#shown) process.stderr.write("\r\x1b[K");
    this.#shown = false;
  }
}

function barOf(share: number, elapsedMs: number): string {
  const filled = Math.round(share * WIDTH);
  const seconds = Math.ceil((elapsedMs * (1 - share)) / share / 1000);
  const left = seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  return `${"█".repeat(filled)}${"░".repeat(WIDTH - filled)} ${Math.floor(share * 100)}%  ${left} left`;
}
