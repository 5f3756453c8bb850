/** Prints each batch's results as soon as all before it are printed, and keeps the score. */
import { once } from "node:events";
import { InputError } from "../../engine/errors.ts";
import { plural, printable } from "../../engine/text.ts";
import { Progress } from "../progress.ts";
import type { Report, Tally } from "./task.ts";

/** While one slow board holds up the output, this many batches after it may be solved and kept. */
const MOST_WAITING = 512;
const KINDS = ["solved", "unsolvable", "stopped", "invalid"] as const;

export class Output {
  readonly #json: boolean;
  readonly #progress: Progress = new Progress("boards");
  readonly #tally: Tally = { solved: 0, unsolvable: 0, stopped: 0, invalid: 0, firstFault: null };
  /** For each batch not known to be printed, a promise that it is. */
  readonly #printed: Promise<void>[] = [];

  constructor(json: boolean) {
    this.#json = json;
  }

  /** Waits until there is room for one more batch. */
  async room(): Promise<void> {
    if (this.#printed.length >= MOST_WAITING) await this.#printed.shift();
  }

  add(report: Promise<Report>, share?: number): void {
    const printed = Promise.all([report, this.#printed.at(-1)]).then(
      ([ready]: [Report, unknown]): Promise<void> => this.#print(ready, share),
    );
    // A failure is thrown where its batch is waited for.
    printed.catch((): void => {});
    this.#printed.push(printed);
  }

  /** Says how a long search is going. */
  note(text: string): void {
    this.#progress.clear();
    process.stderr.write(`${printable(text)}\n`);
  }

  async finish(): Promise<void> {
    await this.#printed.at(-1);
    this.#progress.clear();
  }

  /** Sums up, and sets the exit status: 2 if a board was invalid, or else 1 if a limit left one unfinished. */
  conclude(): void {
    const [tally, count] = [this.#tally, this.#count];
    if (tally.firstFault !== null) {
      const many = `${tally.invalid} of ${count} boards could not be read${tally.invalid > 1 ? "; the first" : ""}: `;
      throw new InputError((count > 1 ? many : "") + tally.firstFault);
    }
    if (tally.stopped > 0) process.exitCode = 1;
    if (count < 2 || this.#json) return;
    const parts = KINDS.flatMap((kind: (typeof KINDS)[number]): string[] =>
      tally[kind] > 0 ? [`${tally[kind]} ${kind}`] : [],
    );
    this.note(`${plural(count, "board")}: ${parts.join(", ")}.`);
  }

  get #count(): number {
    const { solved, unsolvable, stopped, invalid } = this.#tally;
    return solved + unsolvable + stopped + invalid;
  }

  async #print(report: Report, share?: number): Promise<void> {
    for (const kind of KINDS) this.#tally[kind] += report[kind];
    this.#tally.firstFault ??= report.firstFault;
    if (process.stdout.isTTY) this.#progress.clear();
    if (!process.stdout.write(report.text)) await once(process.stdout, "drain");
    this.#progress.update(this.#count, share);
  }
}
