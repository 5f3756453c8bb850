/**
 * Chooses what to do next. A sure shot comes first, then any safe cave, which is knowledge for free.
 * When neither is left the hunter must shoot on a guess or step into danger, and the planner looks
 * ahead to weigh the two: an arrow that hits saves the step, and one that is kept helps afterwards.
 */
import { CAVES } from "../caves.ts";
import type { WumpusParams } from "../params.ts";
import { type Belief, NEGLIGIBLE } from "./belief.ts";
import { Outlook } from "./outlook.ts";
import { Routes } from "./routes.ts";
import { type Shot, shotOf, shotsFrom } from "./shots.ts";

/** `value` is the estimated chance of winning by the plan; for a spare arrow, by that arrow alone. */
export type Plan =
  | { readonly kind: "shoot"; readonly shot: Shot; readonly value: number }
  | { readonly kind: "explore" | "gamble"; readonly cave: number; readonly value: number };

/** The furthest shot that can't come back, and the furthest of all. */
const SAFE_DISTANCE = 4;
const FULL_DISTANCE = 5;
/** Risking one's own arrow pays only when the chance of winning is below this. */
const DESPERATE = 0.55;
/** Arrows beyond these are spare: no plan counts on them, and they go on any shot with this chance of a hit. */
const MOST_ARROWS = 5;
const WORTH_A_SPARE = 0.002;
/** A step is looked into closely if its rough value is within this of the best so far. */
const CLOSE = 0.06;
/** A close look is too slow when the fringe can be filled in more ways than this. */
const MOST_FILLINGS = 40;
/** A shot that gains less than this over a step is not worth an arrow. */
const WORTHWHILE = 1e-4;

export function safeRoutes(belief: Belief, from: number): Routes {
  return new Routes(from, (cave: number): boolean => belief.isSafe(cave));
}

export class Planner {
  readonly #scareChance: number;
  readonly #outlook: Outlook;

  constructor(params: WumpusParams) {
    this.#scareChance = params.scareChance;
    this.#outlook = new Outlook(params);
  }

  /** The plan does not depend on where among the safe caves the hunter is, so it holds while the hunter walks to carry it out. */
  plan(known: Belief, cave: number, arrows: number): Plan {
    const around = safeRoutes(known, cave);
    const belief = around.reaches(known.cave) ? known : known.at(Math.min(...around.caves));
    const closely = belief.census.fillings <= MOST_FILLINGS;
    return this.#plan(belief, arrows, closely);
  }

  #plan(belief: Belief, arrows: number, closely: boolean): Plan {
    const routes = safeRoutes(belief, belief.cave);
    // Missing with the last arrow loses anyway, so it may as well fly all the way.
    const shot = likeliestShot(belief, routes, arrows === 1 ? FULL_DISTANCE : SAFE_DISTANCE);
    const hit = shot.hitChance(belief.wumpus);
    if (hit > 1 - NEGLIGIBLE)
      return { kind: "shoot", shot: shotOf(shot.from, shot.cave, 1), value: 1 };

    const fresh = routes.caves.filter((cave: number): boolean => !belief.hasVisited(cave));
    if (fresh.length > 0) {
      const value = this.#outlook.exploring(belief, arrows, fresh.length);
      return { kind: "explore", cave: fresh[0], value };
    }

    if (arrows <= MOST_ARROWS) return this.#weigh(belief, routes, shot, arrows, closely);
    if (hit > WORTH_A_SPARE) return { kind: "shoot", shot, value: hit };
    return this.#weigh(belief, routes, shot, MOST_ARROWS, closely);
  }

  /** The best of the likeliest shot, a shot that may come back, and each step into danger. */
  #weigh(belief: Belief, routes: Routes, shot: Shot, arrows: number, closely: boolean): Plan {
    let best = this.#shooting(belief, shot, arrows, closely);
    if (arrows > 1 && best.value < DESPERATE) {
      const longShot = likeliestShot(belief, routes, FULL_DISTANCE);
      const reckless = this.#shooting(belief, longShot, arrows, closely);
      if (reckless.value > best.value) best = reckless;
    }
    for (const cave of routes.border) {
      const bar = best.kind === "shoot" && arrows > 1 ? best.value - WORTHWHILE : best.value;
      let value = this.#stepValue(belief, routes, cave, arrows, false);
      if (closely && value > bar - CLOSE)
        value = this.#stepValue(belief, routes, cave, arrows, true);
      if (value > bar + NEGLIGIBLE) best = { kind: "gamble", cave, value };
    }
    return best;
  }

  #shooting(belief: Belief, shot: Shot, arrows: number, closely: boolean): Plan {
    const miss = arrows > 1 ? shot.missChance(belief.wumpus) : 0;
    const later = miss > 0 ? this.#plan(belief.afterMiss(shot), arrows - 1, closely).value : 0;
    return { kind: "shoot", shot, value: shot.hitChance(belief.wumpus) + miss * later };
  }

  /** The value of walking into a cave that may not be safe. A close look plans on for each warning that may be found there. */
  #stepValue(
    belief: Belief,
    routes: Routes,
    cave: number,
    arrows: number,
    closely: boolean,
  ): number {
    const bats = belief.census.bats[cave];
    const ride = bats > 0 ? bats * this.#rideValue(belief, routes, cave, arrows) : 0;
    if (!closely || belief.hasVisited(cave) || belief.emptyChance(cave) === 0) {
      return ride + this.#landingValue(belief, cave, arrows);
    }
    let value = ride + this.#scareValue(belief, cave, arrows);
    for (const [next, chance] of belief.prospectsIn(cave)) {
      value += chance * this.#plan(next, arrows, false).value;
    }
    return value;
  }

  /** A ride that ends in other bats, or in a cave already explored, is as good as taken again: only the other ends count. */
  #rideValue(belief: Belief, routes: Routes, roost: number, arrows: number): number {
    let [value, ends] = [0, 0];
    for (const cave of CAVES) {
      if (
        cave === roost ||
        routes.reaches(cave) ||
        (belief.hasVisited(cave) && belief.isSafe(cave))
      )
        continue;
      value += this.#landingValue(belief, cave, arrows);
      ends += 1 - belief.census.bats[cave];
    }
    return ends > NEGLIGIBLE ? value / ends : 0;
  }

  /** The chance of coming to rest in a cave and winning from there. */
  #landingValue(belief: Belief, cave: number, arrows: number): number {
    const empty = belief.emptyChance(cave) * this.#outlook.arrived(belief, arrows);
    return empty + this.#scareValue(belief, cave, arrows);
  }

  #scareValue(belief: Belief, cave: number, arrows: number): number {
    return belief.wakeChance(cave) * this.#scareChance * this.#outlook.chasing(belief, arrows);
  }
}

/** The shot with the best chance of a hit, from any cave within reach; the nearest of equals. */
function likeliestShot(belief: Belief, routes: Routes, distance: number): Shot {
  let [best] = shotsFrom(belief.cave, distance);
  let bestChance = 0;
  for (const from of routes.caves) {
    for (const shot of shotsFrom(from, distance)) {
      const chance = shot.hitChance(belief.wumpus);
      if (chance > bestChance + NEGLIGIBLE) [best, bestChance] = [shot, chance];
    }
  }
  return best;
}
