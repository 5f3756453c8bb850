import type { Random } from "../../engine/random.ts";
import { TUNNELS } from "./caves.ts";

/** It sleeps until somebody walks in. Arrows that miss don't wake it, and pits and bats don't trouble it. */
export class Wumpus {
  cave: number;
  /** The cave that it started in, then each that it fled to. */
  readonly trail: number[];
  readonly #scareChance: number;

  constructor(cave: number, scareChance: number) {
    this.cave = cave;
    this.trail = [cave];
    this.#scareChance = scareChance;
  }

  /** Woken by the hunter, it runs to a cave next door or stays to eat. */
  wake(random: Random): "flees" | "eats" {
    if (!random.chance(this.#scareChance)) return "eats";
    this.cave = random.pick(TUNNELS[this.cave]);
    this.trail.push(this.cave);
    return "flees";
  }
}
