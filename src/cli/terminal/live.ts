import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import type { ReadStream } from "node:tty";
import { paint, print } from "./paint.ts";
import type { Lines, Terminal } from "./terminal.ts";

const { stdout } = process;

const KEY_NAMES: Readonly<Record<string, string>> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  home: "Home",
  end: "End",
  pageup: "PageUp",
  pagedown: "PageDown",
  clear: "Clear",
  return: "Enter",
  enter: "Enter",
  escape: "Escape",
  backspace: "Backspace",
};

/**
 * Play on a real terminal. It is in raw mode only while we wait for a key, so Ctrl-C stops a user's
 * endless loop; and nothing else about it is changed, so any way out leaves it clean.
 */
export class LiveTerminal implements Terminal {
  readonly live: boolean = true;
  readonly #keyboard: ReadStream;
  /** Keys and lines are read from one queue, so nothing that is typed ahead or pasted is lost. */
  readonly #pressed: Key[] = [];
  readonly #history: string[] = [];
  #wake: () => void = (): void => {};
  #ended: boolean = false;

  constructor(keyboard: ReadStream) {
    this.#keyboard = keyboard;
    emitKeypressEvents(keyboard);
    keyboard.on("keypress", (_: string, key: Key): void => {
      this.#pressed.push(key);
      this.#wake();
    });
    keyboard.on("end", (): void => {
      this.#ended = true;
      this.#wake();
    });
    // Scroll what was on the screen up and out of the way, rather than paint over it.
    stdout.write("\n".repeat(this.rows - 1));
  }

  get columns(): number {
    return stdout.columns || 80;
  }

  get rows(): number {
    return stdout.rows || 24;
  }

  show(lines: Lines): void {
    // Home, each line over the old one, then clear the rest: clearing first would flicker.
    stdout.write(
      `\x1b[H${lines.map((line: Lines[0]): string => `\x1b[2K${paint(line)}\n`).join("")}\x1b[J`,
    );
  }

  say(lines: Lines): void {
    print(lines);
  }

  async line(prompt: string): Promise<string | null> {
    const input = new PassThrough();
    const options = { input, output: stdout, terminal: true, history: this.#history };
    const editor = createInterface({ ...options, prompt: paint(prompt) });
    let answer: string | null | undefined;
    editor.on("line", (text: string): void => {
      answer = text;
    });
    editor.on("SIGTSTP", (): void => {});
    editor.prompt();
    while (answer === undefined) {
      const key = await this.#press();
      if (key === null) answer = null;
      else if (key !== undefined) editor.write(key.sequence ?? "", key);
    }
    editor.close();
    if (answer === null) print([""]);
    return answer;
  }

  async key(withinMs?: number): Promise<string | null> {
    const key = await this.#press(withinMs);
    if (key === null) return null;
    return KEY_NAMES[key?.name ?? ""] ?? key?.sequence ?? "";
  }

  close(): void {
    this.#keyboard.destroy();
  }

  /** `undefined` if time ran out, and `null` for Ctrl-C, Ctrl-D or a lost terminal. */
  async #press(withinMs?: number): Promise<Key | null | undefined> {
    if (this.#pressed.length === 0 && !this.#ended) await this.#wait(withinMs);
    const key = this.#pressed[0];
    // The key that leaves stays in the queue, so that every later question hears it too.
    const leaves = key ? key.ctrl && (key.name === "c" || key.name === "d") : this.#ended;
    return leaves ? null : this.#pressed.shift();
  }

  async #wait(withinMs?: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    this.#keyboard.setRawMode(true);
    await new Promise((wake: (_?: unknown) => void): void => {
      this.#wake = wake;
      if (withinMs !== undefined) timer = setTimeout(wake, withinMs);
    });
    clearTimeout(timer);
    if (!this.#ended) this.#keyboard.setRawMode(false);
  }
}
