/** The cave as the planner sees it: rooms are numbers, counted row by row from the start to the exit. */
import type { Place } from "../../../space/plane.ts";
import { type Action, actionsAt, DIRECTIONS, movesBetween, type Pair } from "../directions.ts";
import { chase } from "../monster.ts";
import type { CaveParams } from "../params.ts";

/** What the planner knows of a room. */
export const PLAIN = 0;
export const TRAP = 1;
export const POISON = 2;
export const HEALING = 3;
export const UNSEEN = 4;

/** The parameters that a plan depends on, and what it assumes about the others in the cave. */
export interface Assumptions
  extends Pick<
    CaveParams,
    | "size"
    | "health"
    | "trapDamage"
    | "poisonDamage"
    | "cureChance"
    | "healing"
    | "playerMoves"
    | "monsterMoves"
  > {
  /** The chances of `PLAIN`, `TRAP`, `POISON` and `HEALING`. */
  readonly chances: readonly number[];
  /** The monster may not follow its rule, so it is taken to catch any player within its reach. */
  readonly wary: boolean;
}

export class Model {
  readonly rules: Assumptions;
  readonly roomCount: number;
  readonly exit: number;
  readonly places: readonly Place[];
  /** For each room, the rooms next to it. */
  readonly neighbours: readonly (readonly number[])[];

  constructor(rules: Assumptions) {
    const { size } = rules;
    this.rules = rules;
    this.roomCount = size * size;
    this.exit = this.roomCount - 1;
    this.places = Array.from(
      { length: this.roomCount },
      (_: unknown, room: number): Place => ({
        x: (room % size) + 1,
        y: Math.floor(room / size) + 1,
      }),
    );
    this.neighbours = this.places.map((place: Place, room: number): number[] =>
      actionsAt(place, size)
        .filter((action: Action): boolean => action !== "stay")
        .map((action: Action): number => this.step(room, DIRECTIONS[action])),
    );
  }

  roomOf([x, y]: Pair): number {
    return (y - 1) * this.rules.size + x - 1;
  }

  step(room: number, { x, y }: Place): number {
    return room + y * this.rules.size + x;
  }

  distance(from: number, to: number): number {
    return movesBetween(this.places[from], this.places[to]);
  }

  /** Where the monster is after `moves` moves. That is the player's room if it catches the player. */
  monsterAfter(monster: number, player: number, moves: number, sensed: number = player): number {
    if (this.rules.wary && this.distance(monster, player) <= moves) return player;
    const { places } = this;
    let room = monster;
    for (let move = 0; move < moves && room !== player; move++) {
      room = this.step(room, chase(places[room], places[sensed], places[this.exit]));
    }
    return room;
  }
}
