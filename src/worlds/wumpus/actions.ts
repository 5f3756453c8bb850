/** Actions as the strings that people, agents and recordings use: `move 7`, `shoot 7 3` and `leave`. */
import { listOf, quote } from "../../engine/text.ts";
import { DISTANCES } from "./arrow.ts";
import { CAVES, TUNNELS } from "./caves.ts";
import type { Hunt } from "./hunt.ts";

export type Action =
  | { readonly verb: "move"; readonly cave: number }
  | { readonly verb: "shoot"; readonly cave: number; readonly distance: number }
  | { readonly verb: "leave" };

export const LEAVE = "leave";

// Every action and every list of them is made once, so that a turn builds and parses no string.
const MEANINGS = new Map<string, Action>([[LEAVE, { verb: "leave" }]]);
const MOVES = CAVES.map((cave: number): string => define({ verb: "move", cave }));
const SHOTS = CAVES.map((cave: number): string[] =>
  DISTANCES.map((distance: number): string => define({ verb: "shoot", cave, distance })),
);
const ARMED = TUNNELS.map((tunnels: readonly number[]): readonly string[] =>
  Object.freeze([...tunnels.map(move), ...tunnels.flatMap((to: number): string[] => SHOTS[to])]),
);
const UNARMED = TUNNELS.map((tunnels: readonly number[]): readonly string[] =>
  Object.freeze([...tunnels.map(move), LEAVE]),
);

/** `move(7)` is "move 7". */
export function move(cave: number): string {
  return MOVES[cave] ?? refuse("move needs a cave from 0 to 19", [cave]);
}

/** `shoot(7, 3)` is "shoot 7 3". */
export function shoot(cave: number, distance: number): string {
  return (
    SHOTS[cave]?.[distance - 1] ??
    refuse("shoot needs a cave from 0 to 19 and a distance from 1 to 5", [cave, distance])
  );
}

/** What one of the game's action strings means. */
export function meaningOf(action: string): Action {
  const meaning = MEANINGS.get(action);
  if (meaning === undefined) throw new RangeError(`"${action}" is not an action of the hunt`);
  return meaning;
}

export function legalActions(hunt: Hunt): readonly string[] {
  return (hunt.arrows > 0 ? ARMED : UNARMED)[hunt.cave];
}

export function perform(hunt: Hunt, action: string): void {
  const meaning = meaningOf(action);
  if (meaning.verb === "move") hunt.move(meaning.cave);
  else if (meaning.verb === "shoot") hunt.shoot(meaning.cave, meaning.distance);
  else hunt.leave();
}

function refuse(needs: string, given: readonly unknown[]): never {
  throw new RangeError(`${needs}, not ${listOf(given.map(quote))}`);
}

function define(action: Action): string {
  const words = Object.values(action).join(" ");
  MEANINGS.set(words, action);
  return words;
}
