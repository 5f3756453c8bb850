/** The lines between a file's puzzles. They are passed over, so a puzzle must never be taken for them. */
import { quote } from "../../../engine/text.ts";
import { MIN_SIZE } from "../layout.ts";
import type { Emit, SourceLine } from "./draft.ts";
import { startsLines } from "./lines.ts";

export class Titles {
  readonly #emit: Emit;
  readonly #expected: string;
  /** The first of the latest titles that are all as long as each other, as rows and cars are. */
  #first: SourceLine | undefined;
  #alike: number = 0;

  /** `expected` names a puzzle of the file's form, such as "a grid". */
  constructor(emit: Emit, expected: string) {
    this.#emit = emit;
    this.#expected = expected;
  }

  /** Reports the line if it shows that the titles are a puzzle: a broken one, or one of another form. */
  check(line: SourceLine): void {
    if (line.text.length !== this.#first?.text.length) [this.#first, this.#alike] = [line, 0];
    if (startsLines(line, null)) this.#refuse(line);
    else if (++this.#alike === MIN_SIZE) this.#refuse(this.#first);
  }

  /** Called when a puzzle has been read. */
  clear(): void {
    this.#first = undefined;
  }

  #refuse({ place, text }: SourceLine): void {
    const fault = `${quote(text)} is not the start of ${this.#expected}, as this file's other puzzles are`;
    this.#emit({ place, fault });
  }
}
