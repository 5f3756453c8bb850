/** Cuts a stream into lines. Unlike `readline`, it gives up on a line that never ends. */
export class LineReader {
  readonly #maxLength: number;
  #rest: string = "";

  constructor(maxLength: number) {
    this.#maxLength = maxLength;
  }

  /** The start of a line whose end has not come. */
  get rest(): string {
    return this.#rest;
  }

  /** The lines that `text` completes, or `null` once a line is too long. */
  take(text: string): string[] | null {
    const lines = text.split("\n");
    lines[0] = this.#rest + lines[0];
    if (lines[0].length > this.#maxLength) return null;
    this.#rest = lines.pop() as string;
    return lines;
  }
}
