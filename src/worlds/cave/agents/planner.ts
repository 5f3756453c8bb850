/** Rates each move by the player's chance of escape. The `best` agent and the hints both ask here. */
import { type Action, actionsAt, DIRECTIONS, type Pair, squaredDistance } from "../directions.ts";
import { followsItsRule } from "../monster.ts";
import type { CaveObservation } from "../observe.ts";
import type { CaveParams } from "../params.ts";
import { type Assumptions, Model } from "./model.ts";
import type { Odds } from "./odds.ts";
import { rateAsMonster, rateAsPlayer } from "./roles.ts";
import { Table } from "./table.ts";
import { oddsFor } from "./window.ts";

export interface RatedMove {
  readonly action: Action;
  readonly to: Pair;
  /** The player's chance of escape after it, from 0 to 1. The monster wants it low. */
  readonly escape: number;
}

const MAX_PLANNERS = 4;
const MAX_RATINGS = 20_000;
/** Chances that differ by less than this share are equal but for rounding. */
const TIE = 1e-9;

export class Planner {
  readonly #odds: Odds;
  /** An experiment meets the same situations again and again. */
  readonly #ratings: Map<string, readonly RatedMove[]> = new Map();

  constructor(assumptions: Assumptions) {
    this.#odds = oddsFor(new Model(assumptions));
  }

  /** Whether the whole cave fits in a table, and its monster is known to follow its rule. */
  get knowsTheCave(): boolean {
    const odds = this.#odds;
    return odds instanceof Table && odds.levels.isComplete && !odds.model.rules.wary;
  }

  /** The legal moves, best first. One situation gets the same list for as long as it is remembered. */
  rate(observation: CaveObservation): readonly RatedMove[] {
    const key = situationOf(observation);
    return remember(this.#ratings, MAX_RATINGS, key, (): RatedMove[] => this.#rate(observation));
  }

  #rate(observation: CaveObservation): RatedMove[] {
    const { model } = this.#odds;
    const isMonster = observation.role === "monster";
    const from = model.roomOf(observation.position);
    const chanceAt = (isMonster ? rateAsMonster : rateAsPlayer)(this.#odds, observation);
    const moves = actionsAt(model.places[from], observation.size).map(
      (action: Action): RatedMove => {
        const to = model.step(from, DIRECTIONS[action]);
        return { action, to: [model.places[to].x, model.places[to].y], escape: chanceAt(to) };
      },
    );
    const goal = model.places[isMonster ? model.roomOf(observation.leader) : model.exit];
    const away = ({ to: [x, y] }: RatedMove): number => squaredDistance({ x, y }, goal);
    return moves.sort((one: RatedMove, other: RatedMove): number => {
      const gain = isMonster ? one.escape - other.escape : other.escape - one.escape;
      return Math.abs(gain) > TIE * one.escape ? gain : away(one) - away(other);
    });
  }
}

const planners = new Map<string, Planner>();

/** Filling a table costs more than many games, so all agents with the same settings share one. */
export function plannerFor(params: CaveParams): Planner {
  const { size, health, trapDamage, poisonDamage, cureChance, playerMoves, monsterMoves } = params;
  const { trap, poison, healing } = params.chances;
  const assumptions: Assumptions = {
    ...{ size, health, trapDamage, poisonDamage, cureChance, playerMoves, monsterMoves },
    healing: params.healing,
    // What users' own rooms do is not known, so they count as plain until they are seen.
    chances: [Math.max(0, 1 - trap - poison - healing), trap, poison, healing],
    wary: !followsItsRule(params),
  };
  const key = JSON.stringify(assumptions);
  return remember(planners, MAX_PLANNERS, key, (): Planner => new Planner(assumptions));
}

/** All of an observation that a plan depends on. */
export function situationOf({ role, monster, movesLeft, rooms, players }: CaveObservation): string {
  let key = `${role} ${monster} ${movesLeft} ${rooms.join("")}`;
  for (const { position, health, poisoned, fate } of players) {
    key += ` ${position} ${health} ${poisoned} ${fate}`;
  }
  return key;
}

/** What `make` gives, kept under `key`. A full store is emptied, so that memory stays level. */
function remember<T>(store: Map<string, T>, limit: number, key: string, make: () => T): T {
  let value = store.get(key);
  if (value === undefined) {
    if (store.size >= limit) store.clear();
    value = make();
    store.set(key, value);
  }
  return value;
}
