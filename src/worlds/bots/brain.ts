import type { Random } from "../../engine/random.ts";
import type { Command } from "./commands.ts";
import type { Knowledge } from "./knowledge.ts";

export const USUAL_TURN_CHANCE: number = 0.2;

/** Each bot has its own brain, which may remember what it likes, and sees nothing but its Knowledge. */
export abstract class Brain {
  /** The run's generator. Use it, and never Math.random, so that a run can be repeated. */
  readonly random: Random;
  /** The `turnChance` parameter: how often a wandering bot turns of its own accord. */
  readonly turnChance: number;

  constructor(random: Random, turnChance: number = USUAL_TURN_CHANCE) {
    this.random = random;
    this.turnChance = turnChance;
  }

  /** At most one take or drop, then at most one turn, then at most one step. */
  abstract decide(knowledge: Knowledge): readonly Command[];
}
