/** What the hunter lives through, and its words. Nothing here holds an arrow's path or where the Wumpus fled. */
import { listOf, plural } from "../../engine/text.ts";
import { TUNNELS } from "./caves.ts";

export type WumpusEvent =
  | { readonly type: "moved"; readonly cave: number }
  /** Bats carried the hunter off, and dropped them in `cave`. */
  | { readonly type: "snatched"; readonly from: number; readonly cave: number }
  /** The hunter woke the Wumpus in `cave`, and it fled. */
  | { readonly type: "scared"; readonly cave: number }
  /** An arrow left `from` by the tunnel to `cave`, and hit nothing. */
  | {
      readonly type: "missed";
      readonly from: number;
      readonly cave: number;
      readonly distance: number;
    }
  | { readonly type: "outOfArrows" }
  | { readonly type: Ending };

export type Ending = "killed" | "fell" | "eaten" | "shotSelf" | "left";

/** How many of each hazard are in the three caves next door. */
export interface Warnings {
  readonly pits: number;
  readonly bats: number;
  readonly wumpus: number;
}

/** The hunter came to rest in `cave`, and noticed these warnings. */
export interface Sensed extends Warnings {
  readonly type: "sensed";
  readonly cave: number;
}

/** One line of the hunter's journal: something that tells where a hazard is or is not. */
export type Note = Sensed | Extract<WumpusEvent, { type: "snatched" | "scared" | "missed" }>;

export const HOPELESS =
  "You have no arrows left, so the hunt can't be won. You may move, or leave.";

export type Hazard = keyof Warnings;

/** Warnings are always told in this order, so that their order gives away no tunnel. */
export const HAZARDS: readonly Hazard[] = ["pits", "bats", "wumpus"];

export const WARNING_WORDS: Readonly<Record<Hazard, string>> = {
  pits: "You feel a breeze!",
  bats: "You hear flapping!",
  wumpus: "You smell a Wumpus!",
};

export function describe(event: WumpusEvent): string {
  switch (event.type) {
    case "moved":
      return `You walk into cave ${event.cave}.`;
    case "snatched":
      return `Bats snatch you from cave ${event.from} and drop you in cave ${event.cave}!`;
    case "scared":
      return "You wake the Wumpus! It takes fright and flees down a tunnel.";
    case "missed":
      return `You shoot into cave ${event.cave}. The arrow flies through ${plural(event.distance, "cave")} and misses.`;
    case "outOfArrows":
      return HOPELESS;
    case "killed":
      return "Your arrow strikes the Wumpus!";
    case "fell":
      return "The floor is gone. You fall into a bottomless pit!";
    case "eaten":
      return "You wake the Wumpus, and it eats you!";
    case "shotSelf":
      return "Your arrow comes round in a circle and strikes you!";
    case "left":
      return "You leave the caves empty-handed.";
  }
}

export function describeCave(cave: number): string {
  return `You are in cave ${cave}. Tunnels lead to ${listOf(TUNNELS[cave])}.`;
}

/** An entry for each hazard next door: two pits give "pits" twice. */
export function listWarnings(warnings: Warnings): Hazard[] {
  return HAZARDS.flatMap((hazard: Hazard): Hazard[] =>
    Array<Hazard>(warnings[hazard]).fill(hazard),
  );
}
