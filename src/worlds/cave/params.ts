import { InputError } from "../../engine/errors.ts";
import { type ParamsOf, param } from "../../engine/params.ts";
import * as shape from "../../engine/shape.ts";
import { listOf, quote } from "../../engine/text.ts";
import { sameKind } from "./room.ts";

const MIN_SIZE = 3;
const MAX_SIZE = 50;
const MAX_HEALTH = 1000;
const MAX_MOVES = 4;

type Chances = Readonly<Record<string, number>>;

export const USUAL_CHANCES: Chances = { trap: 0.1, poison: 0.2, healing: 0 };
/** Decimal fractions that add up to 1 may miss it by this much. */
const ROUNDING = 1e-9;

const amount = shape.integer(0, MAX_HEALTH);
const room = shape.list(shape.integer(1, MAX_SIZE), 2, 2);
const rows = shape.list(shape.text(4 * MAX_SIZE), MAX_SIZE, MIN_SIZE);

export const schema = {
  size: param(shape.integer(MIN_SIZE, MAX_SIZE), 5, "rooms along each side"),
  monster: param(
    shape.nullable(shape.either(shape.choice("random"), room)),
    null,
    'where the monster starts: "random", or column,row; the middle if not set',
  ),
  players: param(shape.integer(1, 2), 1, "players racing to the exit"),
  seats: param(
    shape.nullable(shape.list(shape.text(20), 3, 1)),
    null,
    "who is moved by a person or an agent, from player, player2 and monster; the players if not set",
  ),
  chances: param(
    shape.table(shape.number(0, 1)),
    USUAL_CHANCES,
    "each kind of room's chance, as in trap=0.1,poison=0.2,healing=0; other rooms are plain",
  ),
  rooms: param(
    shape.nullable(rows),
    null,
    "a drawn map, in rows from the top: . plain, ^ trap, ~ poison, + healing, ? by chance",
    { hidden: true },
  ),
  health: param(shape.integer(1, MAX_HEALTH), 100, "a player's health at the start, and at most"),
  trapDamage: param(amount, 20, "health that a trap takes"),
  poisonDamage: param(amount, 20, "health that poison takes after each move"),
  cureChance: param(shape.number(0, 1), 0.25, "chance that poison wears off after a move"),
  healing: param(amount, 20, "health that a healing room gives back"),
  playerMoves: param(shape.integer(1, MAX_MOVES), 2, "moves in a player's turn"),
  monsterMoves: param(shape.integer(1, MAX_MOVES), 1, "moves in the monster's turn"),
  playerKind: param(shape.text(), "Player", "the players' class"),
  monsterKind: param(shape.text(), "Monster", "the monster's class"),
  placerKind: param(shape.text(), "Hazards", "the class that places the hazards"),
};

export type CaveParams = ParamsOf<typeof schema>;

/** What a character is called in `seats`, in events and in observations. */
export type Role = "player" | "player1" | "player2" | "monster";

const PLAYERS: readonly (readonly Role[])[] = [["player"], ["player1", "player2"]];
const ROLES = PLAYERS.map((players: readonly Role[]): Role[] => [...players, "monster"]);

/** Everyone, in the order of their turns. */
export function rolesOf({ players }: CaveParams): readonly Role[] {
  return ROLES[players - 1];
}

/** Those who take actions from outside, by seat. */
export function seatsOf({ seats, players }: CaveParams): readonly Role[] {
  return (seats as readonly Role[] | null) ?? PLAYERS[players - 1];
}

export function settle(params: CaveParams, given: Partial<CaveParams>): CaveParams {
  const rooms = params.rooms?.map((row: string): string => row.replace(/\s/g, "")) ?? null;
  const size = given.size ?? rooms?.length ?? params.size;
  if (rooms !== null) checkRooms(rooms, size);
  if (typeof params.monster === "object" && params.monster !== null) {
    checkMonster(params.monster, size);
  }
  const seats = params.seats && settleSeats(params.seats, rolesOf(params));
  return { ...params, size, seats, rooms, chances: settleChances(params.chances) };
}

function checkRooms(rooms: readonly string[], size: number): void {
  if (rooms.length !== size) {
    throw new InputError(`rooms has ${rooms.length} rows, but size is ${size}`, ["rooms"]);
  }
  rooms.forEach((row: string, line: number): void => {
    const { length } = [...row];
    if (length === size) return;
    throw new InputError(
      `the cave is square, so each row of rooms needs ${size} symbols, but row ${line + 1} has ${length}`,
      ["rooms", line],
    );
  });
}

function checkMonster([x, y]: readonly number[], size: number): void {
  const refuse = (cause: string): never => {
    throw new InputError(`the monster can't start at [${x},${y}]: ${cause}`, ["monster"]);
  };
  if (x > size || y > size) refuse(`columns and rows go from 1 to ${size}`);
  if (x === 1 && y === 1) refuse("the player starts there");
}

function settleSeats(typed: readonly string[], roles: readonly Role[]): Role[] {
  const seats: Role[] = [];
  typed.forEach((name: string, index: number): void => {
    const tidy = name.toLowerCase().replace(/[\s_-]/g, "");
    const role = (/^player1?$/.test(tidy) ? roles[0] : tidy) as Role;
    if (!roles.includes(role)) {
      const advice = role === "player2" ? ", or set players to 2" : "";
      throw new InputError(
        `${quote(name)} can't take a seat: choose ${listOf(roles, "or")}${advice}`,
        ["seats", index],
      );
    }
    if (seats.includes(role)) throw new InputError(`seats lists ${role} twice`, ["seats", index]);
    seats.push(role);
  });
  return seats;
}

/**
 * Built-in kinds that are not named keep their usual chances, as far as the named ones leave room.
 * The result has one spelling and one order, since the order decides which cave a seed gives.
 */
function settleChances(given: Chances): Chances {
  if (given === schema.chances.default) return given;
  const named = tidyNames(given);
  const total = sum(Object.values(named));
  if (total > 1 + ROUNDING) {
    throw new InputError(`chances add up to ${+total.toFixed(9)}, which is more than 1`, [
      "chances",
    ]);
  }
  const unnamed = Object.keys(USUAL_CHANCES).filter(
    (name: string): boolean => !Object.hasOwn(named, name),
  );
  const wanted = sum(unnamed.map((name: string): number => USUAL_CHANCES[name]));
  const share = total + wanted > 1 + ROUNDING ? Math.max(0, 1 - total) / wanted : 1;
  const chances = { ...USUAL_CHANCES, ...named };
  for (const name of unnamed) chances[name] = +(USUAL_CHANCES[name] * share).toFixed(12);
  return chances;
}

function tidyNames(given: Chances): Chances {
  const named: Record<string, number> = {};
  for (const name of Object.keys(given).sort()) {
    const isSame = (other: string): boolean => sameKind(other, name);
    if (Object.keys(named).some(isSame)) {
      throw new InputError(`chances names ${quote(name)} twice`, ["chances", name]);
    }
    named[Object.keys(USUAL_CHANCES).find(isSame) ?? name] = given[name];
  }
  return named;
}

function sum(values: readonly number[]): number {
  return values.reduce((total: number, value: number): number => total + value, 0);
}
