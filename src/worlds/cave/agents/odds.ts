import { HEALING, type Model, PLAIN, POISON, TRAP, UNSEEN } from "./model.ts";

/** What an escape is worth for each turn that it is put off: so nearly 1 that it only breaks ties. */
const PATIENCE = 0.99999;

/**
 * A player's chance of escape. This class follows one move through its rolls of the dice, by the
 * rules of the game. A subclass says what the chance is at the start of the next.
 */
export abstract class Odds {
  readonly model: Model;
  /** What is known of each room. */
  readonly rooms: Uint8Array;

  constructor(model: Model) {
    this.model = model;
    this.rooms = new Uint8Array(model.roomCount).fill(UNSEEN);
    this.rooms[0] = this.rooms[model.exit] = PLAIN;
  }

  /** The chance of a living player in `room`, who is about to make the first of `moves` moves. */
  abstract chance(
    room: number,
    monster: number,
    health: number,
    poisoned: boolean,
    moves: number,
  ): number;

  /** The chance on entering `room`, with `moves` moves left afterwards. */
  onEntering(
    room: number,
    monster: number,
    health: number,
    poisoned: boolean,
    moves: number,
  ): number {
    if (room === monster) return 0;
    const known = this.rooms[room];
    if (known !== UNSEEN) return this.#onVisit(known, room, monster, health, poisoned, moves);
    const { chances } = this.model.rules;
    let total = 0;
    for (let kind = PLAIN; kind <= HEALING; kind++) {
      if (chances[kind] === 0) continue;
      // What follows knows the room. A healing room works once, and is as good as plain after that.
      this.rooms[room] = kind === HEALING ? PLAIN : kind;
      total += chances[kind] * this.#onVisit(kind, room, monster, health, poisoned, moves);
    }
    this.rooms[room] = UNSEEN;
    return total;
  }

  /** The chance on staying in `room`, or once its visit is over: only the poison is still to act. */
  onStaying(
    room: number,
    monster: number,
    health: number,
    poisoned: boolean,
    moves: number,
  ): number {
    if (!poisoned) return this.afterMove(room, monster, health, false, moves);
    const { poisonDamage, cureChance } = this.model.rules;
    const left = health - poisonDamage;
    return (
      cureChance * this.afterMove(room, monster, left, false, moves) +
      (1 - cureChance) * this.afterMove(room, monster, left, true, moves)
    );
  }

  /** The check for the end, and the monster's turn if the player's is over. */
  afterMove(
    room: number,
    monster: number,
    health: number,
    poisoned: boolean,
    moves: number,
  ): number {
    const { exit, rules } = this.model;
    if (health <= 0) return 0;
    if (room === exit) return 1;
    if (moves > 0) return this.chance(room, monster, health, poisoned, moves);
    const next = this.monsterReply(monster, room);
    if (next === room) return 0;
    return PATIENCE * this.chance(room, next, health, poisoned, rules.playerMoves);
  }

  monsterReply(monster: number, player: number): number {
    return this.model.monsterAfter(monster, player, this.model.rules.monsterMoves);
  }

  #onVisit(
    kind: number,
    room: number,
    monster: number,
    health: number,
    poisoned: boolean,
    moves: number,
  ): number {
    const { rules } = this.model;
    if (kind === TRAP) return this.onStaying(room, monster, health - rules.trapDamage, poisoned, 0);
    const healed = kind === HEALING ? Math.min(rules.health, health + rules.healing) : health;
    return this.onStaying(room, monster, healed, poisoned || kind === POISON, moves);
  }
}
