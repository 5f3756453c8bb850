import type { Arrow } from "./arrow.ts";
import { ascending, TUNNELS } from "./caves.ts";
import type { Note, Warnings, WumpusEvent } from "./events.ts";
import type { Hunt } from "./hunt.ts";

/** What the hunter knows. */
export interface WumpusObservation {
  readonly cave: number;
  readonly tunnels: readonly number[];
  readonly arrows: number;
  readonly warnings: Warnings;
  /** What the latest action caused. */
  readonly events: readonly WumpusEvent[];
  /** Every clue so far, in order and without repeats, so that a player needs no memory of its own. */
  readonly history: readonly Note[];
}

/** What the hunter can't see. */
export interface WumpusTruth {
  readonly pits: readonly number[];
  readonly bats: readonly number[];
  readonly wumpus: number;
  /** The Wumpus's first cave, then each that it fled to. */
  readonly trail: readonly number[];
  /** For each arrow, the hunter's cave and then those that the arrow reached. */
  readonly paths: readonly (readonly number[])[];
}

export function observe(hunt: Hunt): WumpusObservation {
  return {
    cave: hunt.cave,
    tunnels: TUNNELS[hunt.cave].slice(),
    arrows: hunt.arrows,
    warnings: hunt.warnings,
    // A copier for each list: one that met every shape of both would slow random play by a third.
    events: hunt.events.map((event: WumpusEvent): WumpusEvent => ({ ...event })),
    history: hunt.journal.notes.map((note: Note): Note => ({ ...note })),
  };
}

export function reveal(hunt: Hunt): WumpusTruth {
  return {
    pits: hunt.pits.toSorted(ascending),
    bats: hunt.bats.toSorted(ascending),
    wumpus: hunt.wumpus.cave,
    trail: [...hunt.wumpus.trail],
    paths: hunt.shots.map((arrow: Arrow): number[] => [...arrow.path]),
  };
}
