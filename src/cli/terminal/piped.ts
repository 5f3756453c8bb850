import { once } from "node:events";
import { createInterface, type Interface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { paint, print } from "./paint.ts";
import type { Lines, Terminal } from "./terminal.ts";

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

  show(lines: Lines): void {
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
