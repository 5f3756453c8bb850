/** Turns the names in `chances` and the symbols in `rooms` into the classes that they mean. */
import { InputError } from "../../engine/errors.ts";
import { kindNames } from "../../engine/kinds.ts";
import { listOf, quote } from "../../engine/text.ts";
import type { Kinds } from "../../engine/world.ts";
import type { CaveParams } from "./params.ts";
import { BUILT_IN_ROOMS, inkOf, Room, shortName } from "./room.ts";

/** The symbol of a room that has not been entered and, in a drawn map, of one that is left to chance. */
export const UNKNOWN: string = "?";

export interface RoomChance {
  readonly kind: typeof Room;
  readonly chance: number;
}

/** The `chances` parameter, with a class for each name. */
export function roomChances({ chances }: CaveParams, kinds: Kinds): RoomChance[] {
  return Object.keys(chances).map(
    (name: string): RoomChance => ({ kind: roomKind(name, kinds), chance: chances[name] }),
  );
}

/** The class that a name means: `TrapRoom` or `trap`, in any letter case. */
export function roomKind(name: string, kinds: Kinds): typeof Room {
  const names = kindNames(kinds, Room);
  const meant = names.includes(name)
    ? name
    : names.find((each: string): boolean => sameKind(each, name));
  if (meant !== undefined) return kinds[meant] as typeof Room;
  throw new InputError(
    `unknown kind of room ${quote(name)}: choose ${listOf(names.map(shortName), "or")}, or export a class that extends Room from a file named with --code`,
    ["chances", name],
  );
}

export function sameKind(one: string, other: string): boolean {
  return shortName(one).replaceAll(" ", "") === shortName(other).replaceAll(" ", "");
}

/** The class for each symbol of a drawn map. A built-in's symbol stays with whatever replaces it. */
export function roomsBySymbol(kinds: Kinds): Map<string, typeof Room> {
  const found = new Map<string, typeof Room>();
  for (const name of kindNames(kinds, Room)) {
    const kind = kinds[name] as typeof Room;
    found.set(inkOf(kind).symbol, kind);
  }
  for (const [name, builtIn] of Object.entries(BUILT_IN_ROOMS)) {
    found.set(builtIn.symbol, kinds[name] as typeof Room);
  }
  return found;
}
