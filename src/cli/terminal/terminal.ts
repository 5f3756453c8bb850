import type { Line } from "../../engine/drawing.ts";

export type Lines = readonly (Line | string)[];

/** Where a person plays: a live terminal, or a pair of pipes. */
export interface Terminal {
  /** Whether the screen is redrawn in place, and single keys can be read. */
  readonly live: boolean;
  readonly columns: number;
  readonly rows: number;
  /** Shows a new screen. */
  show(lines: Lines): void;
  /** Adds lines under what is there. */
  say(lines: Lines): void;
  /** The next line, or `null` when the person has left: end of input or Ctrl-C. */
  line(prompt: string): Promise<string | null>;
  /** The next key, named as in `KeyboardEvent.key`; "" if `withinMs` passes first; `null` when the person has left. */
  key(withinMs?: number): Promise<string | null>;
  close(): void;
}
