/** What happens in the cave, as data and in words. */
import type { Vector2 } from "../../space/plane.ts";
import type { Character } from "./character.ts";
import { type Action, actionOf, type Pair, pairOf, WORDS } from "./directions.ts";
import type { Explorer } from "./explorer.ts";
import type { Role } from "./params.ts";

/** How the game ends for a player. */
export type Fate = "escaped" | "caught" | "died";

type Cause = "room" | "poison";

export type CaveEvent = { readonly who: Role } & (
  | {
      readonly type: "move";
      readonly action: Action;
      readonly to: Pair;
      /** The label of the room that a player enters; `null` for a stay and for the monster. */
      readonly room: string | null;
    }
  | {
      readonly type: "health";
      readonly change: number;
      readonly health: number;
      readonly cause: Cause;
    }
  | { readonly type: "poisoned" | "cured" | Fate }
);

/** Makes events by watching the players, so that a user's room or character need not report anything. */
export class Narrator {
  events: CaveEvent[] = [];
  readonly #players: readonly Explorer[];
  readonly #roles: readonly Role[];
  readonly #lastSeen: { health: number; poisoned: boolean }[];

  constructor(players: readonly Explorer[], roles: readonly Role[]) {
    this.#players = players;
    this.#roles = roles;
    this.#lastSeen = players.map(
      ({ health, poisoned }: Explorer): { health: number; poisoned: boolean } => ({
        health,
        poisoned,
      }),
    );
  }

  /** Called before the move, since a visit may change the room's label. */
  moving(index: number, { map, position }: Character, direction: Vector2): void {
    const who = this.#roles[index];
    const action = actionOf(direction) ?? "stay";
    const to = position.add(direction);
    const room = who === "monster" || action === "stay" ? null : map.roomAt(to).label;
    this.events.push({ who, type: "move", action, to: pairOf(to), room });
  }

  noteChanges(cause: Cause): void {
    for (let index = 0; index < this.#players.length; index++) {
      const { health, poisoned } = this.#players[index];
      const seen = this.#lastSeen[index];
      const who = this.#roles[index];
      if (health !== seen.health) {
        this.events.push({ who, type: "health", change: health - seen.health, health, cause });
      }
      if (poisoned !== seen.poisoned) {
        this.events.push({ who, type: poisoned ? "poisoned" : "cured" });
      }
      seen.health = health;
      seen.poisoned = poisoned;
    }
  }

  ended(index: number, fate: Fate): void {
    this.events.push({ who: this.#roles[index], type: fate });
  }
}

/** Each role as the subject of a sentence. */
export const NAMES: Readonly<Record<Role, string>> = {
  player: "The player",
  player1: "Player 1",
  player2: "Player 2",
  monster: "The monster",
};

export function describe(event: CaveEvent): string {
  const name = NAMES[event.who];
  switch (event.type) {
    case "move":
      if (event.action === "stay") return `${name} stays.`;
      return `${name} moves ${WORDS[event.action]} to [${event.to}]${roomWords(event.room)}.`;
    case "health": {
      const source = event.cause === "poison" && event.change < 0 ? " to the poison" : "";
      const verb = event.change < 0 ? "loses" : "gains";
      return `${name} ${verb} ${Math.abs(event.change)} health${source}, and has ${event.health}.`;
    }
    case "poisoned":
      return `${name} is poisoned!`;
    case "cured":
      return `${name} is cured of the poison.`;
    case "caught":
      return `${name} is caught by the monster!`;
    case "died":
      return `${name} has no health left.`;
    case "escaped":
      return `${name} reaches the exit!`;
  }
}

function roomWords(label: string | null): string {
  if (label === null) return "";
  return `, ${/^([aeio]|u(?!s))/i.test(label) ? "an" : "a"} ${label} room`;
}
