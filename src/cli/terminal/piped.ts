import { once } from "node:events";
import { createInterface, type Interface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { InputError } from "../../engine/errors.ts";
import { paint, print } from "./paint.ts";
import type { Lines, Terminal } from "./terminal.ts";

const MAX_LINE_MEGABYTES = 4;
/** Whatever feeds a pipe can't see that its lines are refused, and may never stop. */
const MAX_IDLE_LINES = 20_000;

/** Play through pipes. The output reads as a transcript, with each answer after its prompt. */
export class PipedTerminal implements Terminal {
  readonly live: boolean = false;
  readonly columns: number = Number.POSITIVE_INFINITY;
  readonly rows: number = Number.POSITIVE_INFINITY;
  readonly #reader: Interface = createInterface({
    input: process.stdin,
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  readonly #lines: AsyncIterator<string> = this.#reader[Symbol.asyncIterator]();
  #shown: boolean = false;
  #linesSinceShown: number = 0;
  #bytesSinceLine: number = 0;

  constructor() {
    // `readline` would keep a line that never ends until memory runs out.
    process.stdin.on("data", (chunk: Buffer): void => {
      const endsLine = chunk.includes("\n") || chunk.includes("\r");
      this.#bytesSinceLine = endsLine ? 0 : this.#bytesSinceLine + chunk.length;
      if (this.#isLineTooLong) this.close();
    });
  }

  get #isLineTooLong(): boolean {
    return this.#bytesSinceLine > MAX_LINE_MEGABYTES * 2 ** 20;
  }

  show(lines: Lines): void {
    this.#linesSinceShown = 0;
    print(this.#shown ? ["", ...lines] : lines);
    this.#shown = true;
  }

  say(lines: Lines): void {
    print(lines);
  }

  async line(prompt: string): Promise<string | null> {
    process.stdout.write(paint(prompt));
    await this.key();
    const { done, value } = await this.#lines.next();
    print([done ? "" : value.slice(0, 200)]);
    if (done && this.#isLineTooLong)
      throw new InputError(
        `a line of the input is longer than the limit of ${MAX_LINE_MEGABYTES} MB`,
      );
    if (++this.#linesSinceShown > MAX_IDLE_LINES)
      throw new InputError(`the input has ${MAX_IDLE_LINES} lines in a row with no action`);
    return done ? null : value;
  }

  /** A pipe has no keys and needs no pause, but a closed or full one must get its chance to be noticed. */
  async key(): Promise<string> {
    await (process.stdout.writableNeedDrain ? once(process.stdout, "drain") : setImmediate());
    return "";
  }

  close(): void {
    this.#reader.close();
    process.stdin.destroy();
  }
}
