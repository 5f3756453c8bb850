/** What a seat knows, and the whole truth. All positions are `[column, row]`, and all rows go from the top. */
import type { Ink } from "../../engine/drawing.ts";
import { Point2 } from "../../space/plane.ts";
import type { Cave } from "./cave.ts";
import type { CaveMap } from "./cave-map.ts";
import { type Pair, pairOf } from "./directions.ts";
import type { Fate } from "./events.ts";
import type { Explorer } from "./explorer.ts";
import type { Role } from "./params.ts";
import type { Room } from "./room.ts";

export interface PlayerView {
  readonly role: Role;
  readonly position: Pair;
  readonly health: number;
  readonly poisoned: boolean;
  /** `null` while the player is in the game. */
  readonly fate: Fate | null;
}

export interface CaveObservation {
  readonly size: number;
  /** Who sits in this seat, and whose turn it is. */
  readonly role: Role;
  readonly turn: Role;
  /** Where this seat's character is. */
  readonly position: Pair;
  readonly monster: Pair;
  /** Where the player is that the monster senses: the one closest to the exit. */
  readonly leader: Pair;
  /** This player's. For the monster, those of the player that it senses. */
  readonly health: number;
  readonly poisoned: boolean;
  /** The moves that this seat's character has left, the coming one included; 0 outside its turn. */
  readonly movesLeft: number;
  /** A symbol for each room, `?` until it has been entered. The characters are not drawn on them. */
  readonly rooms: readonly string[];
  readonly players: readonly PlayerView[];
  /** The colour and label of each entered room that does not look plain. */
  readonly found: readonly RoomView[];
}

export interface RoomView extends Ink {
  readonly position: Pair;
}

export interface CaveTruth {
  /** Every room's symbol. */
  readonly rooms: readonly string[];
  /** Every room's symbol, colour and label. */
  readonly inks: readonly (readonly RoomView[])[];
}

export function observe(cave: Cave, seat: number): CaveObservation {
  const { map, leader } = cave;
  const me = cave.seated[seat];
  const player = me === cave.monster ? leader : (me as Explorer);
  return {
    size: map.size,
    role: cave.roleOf(me),
    turn: cave.roleOf(cave.active),
    position: pairOf(me.position),
    monster: pairOf(cave.monster.position),
    leader: pairOf(leader.position),
    health: player.health,
    poisoned: player.poisoned,
    movesLeft: me.movesLeft,
    rooms: map.knownRows(),
    players:
      cave.players.length === 1
        ? [playerView(cave, 0)]
        : [playerView(cave, 0), playerView(cave, 1)],
    found: foundRooms(map),
  };
}

function playerView({ players, roles, fates }: Cave, index: number): PlayerView {
  const { position, health, poisoned } = players[index];
  return { role: roles[index], position: pairOf(position), health, poisoned, fate: fates[index] };
}

function foundRooms({ entered }: CaveMap): RoomView[] {
  const found: RoomView[] = [];
  for (const room of entered) if (!room.looksPlain) found.push(viewOf(room));
  return found;
}

export function reveal({ map }: Cave): CaveTruth {
  const inks = roomRows(map).map((row: Room[]): RoomView[] => row.map(viewOf));
  const symbols = (row: Ink[]): string => row.map((ink: Ink): string => ink.symbol).join("");
  return { rooms: inks.map(symbols), inks };
}

/** All rooms, in rows from the top. */
export function roomRows(map: CaveMap): Room[][] {
  const side = Array.from({ length: map.size }, (_: unknown, index: number): number => index + 1);
  return side
    .toReversed()
    .map((y: number): Room[] => side.map((x: number): Room => map.roomAt(new Point2(x, y))));
}

function viewOf({ position, symbol, colour, label }: Room): RoomView {
  return { position: pairOf(position), symbol, colour, label };
}
