import { CAVES } from "../caves.ts";
import type { WumpusParams } from "../params.ts";
import type { Belief } from "./belief.ts";

/** Chances of losing after all, with 1, 2, and 3 or more arrows. They were tuned at the default settings. */
const SETBACKS = {
  /** The hunter stands in a new cave, whose warnings are still to come. */
  arrived: [0.08, 0.045, 0.03],
  /** One safe cave is still to be explored. */
  exploring: [0.045, 0.02, 0.01],
  /** The Wumpus has just fled to one of three caves. */
  chasing: [0.25, 0.05, 0.001],
} as const;

/** Each further safe cave to explore leaves this share of the setback. */
const PER_SAFE_CAVE = 0.6;
/** After this much news without a win, hope starts to fade. A hunter who never lost heart could ride bats forever. */
const PATIENCE = 40;
const FADING = 0.97;

/** Rough chances of winning, for positions where the planner stops looking ahead. */
export class Outlook {
  /** How much harder these settings are than the default ones. */
  readonly #difficulty: number;
  /** Worked out once, since the planner asks for them at every cave where a ride may end. */
  readonly #arrived: readonly number[];

  constructor(params: WumpusParams) {
    this.#difficulty = Math.max(0.3, peril(params) / peril({ pits: 2, bats: 2 }));
    this.#arrived = SETBACKS.arrived.map((setback: number): number => this.#hope(setback));
  }

  arrived(belief: Belief, arrows: number): number {
    return pick(this.#arrived, arrows) * heart(belief);
  }

  exploring(belief: Belief, arrows: number, safeCaves: number): number {
    return (
      this.#hope(pick(SETBACKS.exploring, arrows) * PER_SAFE_CAVE ** (safeCaves - 1)) *
      heart(belief)
    );
  }

  chasing(belief: Belief, arrows: number): number {
    return (1 - pick(SETBACKS.chasing, arrows)) * heart(belief);
  }

  #hope(setback: number): number {
    return (1 - setback) ** this.#difficulty;
  }
}

/** The hazards counted in pits: a colony counts as the chance that its ride ends in a pit or on the Wumpus. */
function peril({ pits, bats }: Pick<WumpusParams, "pits" | "bats">): number {
  return pits + (bats * (pits + 1)) / (CAVES.length - bats);
}

function heart(belief: Belief): number {
  return belief.age <= PATIENCE ? 1 : FADING ** (belief.age - PATIENCE);
}

function pick(values: readonly number[], arrows: number): number {
  return values[Math.min(arrows, values.length) - 1];
}
