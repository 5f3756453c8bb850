import type { Note, Sensed, WumpusEvent } from "./events.ts";

/** The hunter's clues, in order. It leaves out what is no news, so pacing up and down does not make it grow. */
export class Journal {
  readonly notes: Note[] = [];
  /** Bit `n` is set once cave `n`'s warnings are noted. They can change only when the Wumpus flees. */
  #sensed: number = 0;
  /** Bit `n` is set once bats are noted in cave `n`. */
  #roosts: number = 0;

  write(entry: WumpusEvent | Sensed): void {
    switch (entry.type) {
      case "sensed":
        if ((this.#sensed & (1 << entry.cave)) === 0) this.notes.push(entry);
        this.#sensed |= 1 << entry.cave;
        break;
      case "snatched":
        if ((this.#roosts & (1 << entry.from)) === 0) this.notes.push(entry);
        this.#roosts |= 1 << entry.from;
        break;
      case "scared":
        this.notes.push(entry);
        this.#sensed = 0;
        break;
      case "missed":
        this.notes.push(entry);
    }
  }
}
