import type { Note, Warnings } from "./events.ts";

/** What a careful hunter would pencil on the map: the journal sorted by cave, with nothing deduced. */
export class Chart {
  /** The caves that the hunter has stood in, each with its warnings. */
  readonly visited: Map<number, Warnings> = new Map();
  /** The caves from which bats took the hunter. */
  readonly roosts: Set<number> = new Set();

  constructor(history: readonly Note[]) {
    for (const note of history) {
      if (note.type === "sensed") this.visited.set(note.cave, note);
      else if (note.type === "snatched") this.roosts.add(note.from);
      else if (note.type === "scared") this.#rubOutSmells();
    }
  }

  // Once the Wumpus has fled, old smells tell only where it used to be.
  #rubOutSmells(): void {
    for (const [cave, { pits, bats }] of this.visited) {
      this.visited.set(cave, { pits, bats, wumpus: 0 });
    }
  }
}
