import type { Ink } from "../../engine/drawing.ts";
import { misuse, Point2 } from "../../space/plane.ts";
import type { Explorer } from "./explorer.ts";

/** The symbol of a room that has not been entered and, in a drawn map, of one that is left to chance. */
export const UNKNOWN: string = "?";

/**
 * A plain room, which does nothing. A new kind of room is one subclass: give it a `symbol` and a
 * `colour`, and say in `visit` what it does.
 */
export class Room {
  static symbol: string = ".";
  static colour: string = "#9a9486";
  static label: string = "plain";

  readonly position: Point2;
  /** How the room looks once it has been entered. They start as its class says, and it may change them. */
  symbol: string;
  colour: string;
  label: string;
  /** Set by the map. Until a player has entered them, all rooms look alike. */
  entered: boolean = false;

  constructor(position: Point2) {
    if (!(position instanceof Point2)) throw misuse("a room", "its position, a Point2", position);
    const ink = inkOf(new.target);
    this.position = position;
    this.symbol = ink.symbol;
    this.colour = ink.colour;
    this.label = ink.label;
  }

  get looksPlain(): boolean {
    return this.symbol === Room.symbol && this.colour === Room.colour && this.label === Room.label;
  }

  /** Called each time that a player enters. Staying is no visit, and the monster never visits. */
  visit(_player: Explorer): void {}
}

/** Hurts the player, and ends the turn. */
export class TrapRoom extends Room {
  static override symbol: string = "^";
  static override colour: string = "#a31d1d";
  static override label: string = "trap";

  override visit(player: Explorer): void {
    player.damage(player.params.trapDamage);
    player.endTurn();
  }
}

/** Poisons the player. The harm comes later, in the player's `update`. */
export class PoisonRoom extends Room {
  static override symbol: string = "~";
  static override colour: string = "#2f9e44";
  static override label: string = "poison";

  override visit(player: Explorer): void {
    player.poison();
  }
}

/** Gives back health to its first visitor. */
export class HealingRoom extends Room {
  static override symbol: string = "+";
  static override colour: string = "#d9a514";
  static override label: string = "healing";

  used: boolean = false;

  override visit(player: Explorer): void {
    if (this.used) return;
    player.heal(player.params.healing);
    this.used = true;
    this.label = "used healing";
  }
}

export const BUILT_IN_ROOMS = { Room, TrapRoom, PoisonRoom, HealingRoom } as const;

/** A kind's short name: "lava" for `LavaRoom`, "deep pit" for `DeepPit`. */
export function shortName(className: string): string {
  const words = className.replace(/\s*room$/i, "").replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return words.toLowerCase() || Room.label;
}

/** Whether two names mean one kind of room, as `trap` and `TrapRoom` do. */
export function sameKind(one: string, other: string): boolean {
  return shortName(one).replaceAll(" ", "") === shortName(other).replaceAll(" ", "");
}

const inks = new WeakMap<typeof Room, Ink>();

/** How the rooms of a kind look at first. */
export function inkOf(kind: typeof Room): Ink {
  let ink = inks.get(kind);
  if (ink === undefined) {
    ink = findInk(kind);
    inks.set(kind, ink);
  }
  return ink;
}

function findInk(kind: typeof Room): Ink {
  // A class that replaces a built-in, and declares no look of its own, looks like the built-in.
  const namesake = BUILT_IN_ROOMS[kind.name as keyof typeof BUILT_IN_ROOMS] ?? Room;
  const symbol = kind.symbol === Room.symbol ? namesake.symbol : kind.symbol;
  const colour = kind.colour === Room.colour ? namesake.colour : kind.colour;
  if (typeof symbol !== "string" || !/^[^\s\p{C}?PM]$/u.test(symbol)) {
    throw misuse(
      `${kind.name}.symbol`,
      "one visible character other than ?, P and M",
      symbol,
      kind,
    );
  }
  return {
    symbol,
    colour,
    label: Object.hasOwn(kind, "label") ? kind.label : shortName(kind.name),
  };
}
