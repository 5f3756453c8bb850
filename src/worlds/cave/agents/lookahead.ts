import { isCloser } from "../directions.ts";
import type { CaveObservation } from "../observe.ts";
import { HealingRoom, PoisonRoom, Room, UNKNOWN } from "../room.ts";
import { PLAIN, POISON, TRAP, UNSEEN } from "./model.ts";
import { Odds } from "./odds.ts";

/** Moves that are searched after the one being rated. */
const DEPTH = 2;
/** A move that looks worse than this share of the best is not searched further. */
const WORTH_A_LOOK = 0.85;

/** A healing room that has been seen is used up. A user's own kind of room is shunned like a trap. */
const KIND_OF: Readonly<Record<string, number>> = {
  [UNKNOWN]: UNSEEN,
  [Room.symbol]: PLAIN,
  [HealingRoom.symbol]: PLAIN,
  [PoisonRoom.symbol]: POISON,
};

/** Searches the next few moves with all that is known of the rooms, and leaves the rest of the way to `beyond`. */
export class Lookahead extends Odds {
  readonly #beyond: Odds;
  /** The other player's room, since the monster may sense that one instead. */
  readonly #rival: number | null;
  #depth: number = DEPTH;

  constructor(beyond: Odds, { rooms, size }: CaveObservation, rival: number | null) {
    super(beyond.model);
    this.#beyond = beyond;
    this.#rival = rival;
    rooms.forEach((row: string, line: number): void => {
      [...row].forEach((symbol: string, column: number): void => {
        this.rooms[this.model.roomOf([column + 1, size - line])] = KIND_OF[symbol] ?? TRAP;
      });
    });
    if (this.rooms[this.model.exit] === UNSEEN) this.rooms[this.model.exit] = PLAIN;
  }

  /** The chance on going from `room` to `to`, which is the same room for a stay. */
  onMove(
    room: number,
    to: number,
    monster: number,
    health: number,
    poisoned: boolean,
    moves: number,
  ): number {
    return to === room
      ? this.onStaying(room, monster, health, poisoned, moves - 1)
      : this.onEntering(to, monster, health, poisoned, moves - 1);
  }

  chance(room: number, monster: number, health: number, poisoned: boolean, moves: number): number {
    const depth = this.#depth;
    if (depth === 0) return this.#beyond.chance(room, monster, health, poisoned, moves);
    const rate = (to: number): number => this.onMove(room, to, monster, health, poisoned, moves);
    const choices = [room, ...this.model.neighbours[room]];
    this.#depth = 0;
    const glances = choices.map(rate);
    let best = Math.max(...glances);
    if (depth > 1 && best > 0) {
      this.#depth = depth - 1;
      const good = (_: number, index: number): boolean => glances[index] >= WORTH_A_LOOK * best;
      best = Math.max(...choices.filter(good).map(rate));
    }
    this.#depth = depth;
    return best;
  }

  override monsterReply(monster: number, player: number): number {
    const { places, exit, rules } = this.model;
    const rival = this.#rival ?? player;
    const sensed = isCloser(places[rival], places[player], places[exit]) ? rival : player;
    return this.model.monsterAfter(monster, player, rules.monsterMoves, sensed);
  }
}
