import type { Place } from "../../../space/plane.ts";
import { HealthLevels } from "./health.ts";
import { Model } from "./model.ts";
import { Odds } from "./odds.ts";
import { Table } from "./table.ts";

/** A table of this many situations takes a fraction of a second to fill, and a few megabytes. */
const MAX_SITUATIONS = 450_000;
/** Health is never thinned to fewer levels than this: the cave is cut down instead. */
const MIN_LEVELS = 10;
/** How many rooms the window shows behind the player. */
const BEHIND = 3;
/** Taken off for each column and row beyond the window, so that going on is best even where all is safe. */
const TOLL = 0.0002;
const NOWHERE = -1;

/** The chances of a cave of any size: a table if it fits in one, and otherwise a window on it. */
export function oddsFor(model: Model): Odds {
  const { rules } = model;
  // A level of health has a situation for each pair of rooms, state of poison and number of moves left.
  const budget = MAX_SITUATIONS / (2 * rules.playerMoves);
  const levels = new HealthLevels(
    rules,
    Math.max(MIN_LEVELS, Math.floor(budget / rules.size ** 4)),
  );
  const size = Math.floor((budget / (levels.healths.length - 1)) ** (1 / 4));
  if (rules.size <= size) return new Table(model, levels);
  return new Window(model, new Table(new Model({ ...rules, size }), levels));
}

/**
 * An estimate for a large cave. It takes the rooms around the player for a small cave of their own,
 * with a monster that is outside them moved to their edge. Then it allows for the longer way, by
 * how much more dangerous that would be with no monster at all.
 *
 *     . . . . . . . E
 *     . . . . . . . .
 *     . +-------e . .     e: the exit of the small cave
 *     . | . . . m M .     m: where it has the monster, M
 *     . | P . . | . .
 *     . +-------+ . .
 */
class Window extends Odds {
  readonly #table: Table;
  readonly #dash: Dash;

  constructor(model: Model, table: Table) {
    super(model);
    this.#table = table;
    this.#dash = new Dash(model);
  }

  chance(room: number, monster: number, health: number, poisoned: boolean, moves: number): number {
    const { places, rules, exit } = this.model;
    const small = this.#table.model;
    const slack = rules.size - small.rules.size;
    const left = clamp(places[room].x - 1 - BEHIND, 0, slack);
    const bottom = clamp(places[room].y - 1 - BEHIND, 0, slack);
    const inside = this.#roomInside(places[room], left, bottom);
    const chaser = this.#roomInside(places[monster], left, bottom);
    const near = this.#table.chance(inside, chaser, health, poisoned, moves);
    const short = this.#dash.over(small.distance(inside, small.exit), health, poisoned);
    const long = this.#dash.over(this.model.distance(room, exit), health, poisoned);
    return short === 0 ? 0 : ((near * long) / short) * (1 - TOLL * (2 * slack - left - bottom));
  }

  #roomInside({ x, y }: Place, left: number, bottom: number): number {
    const { size } = this.#table.model.rules;
    return (clamp(y - bottom, 1, size) - 1) * size + clamp(x - left, 1, size) - 1;
  }
}

/** The chance of a player who runs straight up the diagonal of a cave with no monster. */
class Dash extends Odds {
  readonly #known: Map<number, number> = new Map();

  over(distance: number, health: number, poisoned: boolean): number {
    const { exit, rules } = this.model;
    return this.chance(exit - distance * (rules.size + 1), NOWHERE, health, poisoned);
  }

  chance(room: number, _monster: number, health: number, poisoned: boolean): number {
    const key = 2 * (health * this.model.roomCount + room) + (poisoned ? 1 : 0);
    let chance = this.#known.get(key);
    if (chance === undefined) {
      chance = this.onEntering(room + this.model.rules.size + 1, NOWHERE, health, poisoned, 1);
      this.#known.set(key, chance);
    }
    return chance;
  }

  override monsterReply(): number {
    return NOWHERE;
  }
}

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
