import type { HealthLevels } from "./health.ts";
import type { Model } from "./model.ts";
import { Odds } from "./odds.ts";

const MAX_SWEEPS = 30;
const SETTLED = 1e-6;

/**
 * The chance of escape from every situation, found by value iteration: start all chances at 0, give
 * each situation the chance of its best move, and sweep again until nothing changes.
 *
 * To keep the situations few, it forgets the rooms behind it, as if each were drawn anew on every visit.
 * That costs almost nothing, since a good player seldom turns back.
 */
export class Table extends Odds {
  readonly levels: HealthLevels;
  readonly #chances: Float64Array;
  /** The monster's next room, for each pair of rooms. */
  readonly #replies: Uint16Array;

  constructor(model: Model, levels: HealthLevels) {
    super(model);
    const { roomCount, rules } = model;
    this.levels = levels;
    // Level 0 is no health, where the chance stays 0.
    this.#chances = new Float64Array(
      roomCount ** 2 * levels.healths.length * 2 * rules.playerMoves,
    );
    this.#replies = Uint16Array.from(
      { length: roomCount ** 2 },
      (_: unknown, pair: number): number =>
        super.monsterReply(Math.floor(pair / roomCount), pair % roomCount),
    );
    for (let sweeps = 0, change = 1; sweeps < MAX_SWEEPS && change > SETTLED; sweeps++) {
      change = this.#sweep();
    }
  }

  chance(room: number, monster: number, health: number, poisoned: boolean, moves: number): number {
    const level = this.levels.levelOf(health);
    const below = level | 0;
    const low = this.#chances[this.#rowOf(monster, below, poisoned, moves) + room];
    if (below === level) return low;
    const high = this.#chances[this.#rowOf(monster, below + 1, poisoned, moves) + room];
    return low + (level - below) * (high - low);
  }

  override monsterReply(monster: number, player: number): number {
    return this.#replies[monster * this.model.roomCount + player];
  }

  /** Returns the largest change. Low health and rooms near the exit come first, since the others depend on them. */
  #sweep(): number {
    const entering = new Float64Array(this.model.roomCount);
    let change = 0;
    for (let level = 1; level < this.levels.healths.length; level++) {
      for (let monster = this.model.exit; monster >= 0; monster--) {
        for (let moves = 1; moves <= this.model.rules.playerMoves; moves++) {
          const sick = this.#improveRow(monster, level, true, moves, entering);
          change = Math.max(change, sick, this.#improveRow(monster, level, false, moves, entering));
        }
      }
    }
    return change;
  }

  /** A row has a chance for each room that the player may be in. Entering a room is worth the same from any side. */
  #improveRow(
    monster: number,
    level: number,
    poisoned: boolean,
    moves: number,
    entering: Float64Array,
  ): number {
    const { neighbours, exit } = this.model;
    const health = this.levels.healths[level];
    const row = this.#rowOf(monster, level, poisoned, moves);
    for (let room = 0; room <= exit; room++) {
      entering[room] = this.onEntering(room, monster, health, poisoned, moves - 1);
    }
    let change = 0;
    for (let room = 0; room <= exit; room++) {
      if (room === monster) continue;
      const around = neighbours[room];
      let best = this.onStaying(room, monster, health, poisoned, moves - 1);
      for (let side = 0; side < around.length; side++) {
        if (entering[around[side]] > best) best = entering[around[side]];
      }
      change = Math.max(change, best - this.#chances[row + room]);
      this.#chances[row + room] = best;
    }
    return change;
  }

  #rowOf(monster: number, level: number, poisoned: boolean, moves: number): number {
    const { roomCount, rules } = this.model;
    const layer = (2 * level + (poisoned ? 1 : 0)) * rules.playerMoves + moves - 1;
    return (layer * roomCount + monster) * roomCount;
  }
}
