import type { Hint } from "../../../engine/agent.ts";
import { listOf, percent } from "../../../engine/text.ts";
import { LEAVE } from "../actions.ts";
import { ascending, CAVES } from "../caves.ts";
import { HAZARDS, type Hazard } from "../events.ts";
import type { WumpusObservation } from "../observe.ts";
import type { WumpusParams } from "../params.ts";
import { Belief, NEGLIGIBLE } from "./belief.ts";
import { actionFor, routeFor } from "./best.ts";
import { type Plan, Planner } from "./planner.ts";
import type { Shot } from "./shots.ts";

/** The exact chance that a cave has a pit, bats, and the Wumpus. */
export type CaveOdds = Readonly<Record<Hazard, number>>;

export interface WumpusHint {
  /** Entry `n` is for cave `n`. */
  readonly caves: readonly CaveOdds[];
  /** The caves that have not been visited, and certainly hold nothing. */
  readonly safe: readonly number[];
  /** The caves to walk through, in order: to the cave to enter, or to where the shot is taken. */
  readonly route: readonly number[];
  readonly shot: {
    readonly from: number;
    readonly cave: number;
    readonly distance: number;
    /** The chance of a hit. */
    readonly chance: number;
  } | null;
}

const NAMES: Readonly<Record<Hazard, string>> = {
  pits: "a pit",
  bats: "bats",
  wumpus: "the Wumpus",
};

/** Chances below this are left to the details, and so are those that more caves share. */
const NOTABLE = 0.2;
const MOST_NAMED = 6;

/** What `best` would do and why, with the chances for every cave. */
export function hint(
  { cave, arrows, history }: WumpusObservation,
  _actions: readonly string[],
  given: Partial<WumpusParams>,
): Hint<WumpusHint> {
  const params = given as WumpusParams;
  const belief = Belief.from(history, params);
  const caves = CAVES.map((each: number): CaveOdds => oddsIn(belief, each));
  const safe = CAVES.filter(
    (each: number): boolean => belief.isSafe(each) && !belief.hasVisited(each),
  );
  if (arrows === 0) {
    const reasons = ["Leave: without an arrow the hunt can't be won."];
    return { action: LEAVE, reasons, details: { caves, safe, route: [], shot: null } };
  }
  const plan = new Planner(params).plan(belief, cave, arrows);
  const route = routeFor(plan, belief, cave);
  const shot = plan.kind === "shoot" ? aim(plan.shot, belief) : null;
  const details = { caves, safe, route, shot };
  const reasons = [...advise(plan, details), ...HAZARDS.flatMap(locate.bind(null, caves))];
  return { action: actionFor(plan, route), reasons, details };
}

function oddsIn({ census, wumpus }: Belief, cave: number): CaveOdds {
  return {
    pits: tidy(census.pit[cave]),
    bats: tidy(census.bats[cave]),
    wumpus: tidy(wumpus[cave]),
  };
}

function aim(shot: Shot, belief: Belief): WumpusHint["shot"] {
  const { from, cave, distance } = shot;
  return { from, cave, distance, chance: tidy(shot.hitChance(belief.wumpus)) };
}

/** A certainty stays exactly 1 in spite of rounding. */
function tidy(chance: number): number {
  return chance > 1 - NEGLIGIBLE ? 1 : chance;
}

function advise(plan: Plan, { caves, route, shot }: WumpusHint): string[] {
  if (shot !== null) return adviseShot(shot, route);
  const goal = route[route.length - 1];
  const order = `Move to ${route[0]}${route.length > 1 ? `, on the way to ${goal}` : ""}`;
  if (plan.kind === "explore") return [`${order}: cave ${goal} is certainly safe.`];
  const risks = HAZARDS.filter((hazard: Hazard): boolean => caves[goal][hazard] > 0).map(
    (hazard: Hazard): string => `${percent(caves[goal][hazard])} for ${NAMES[hazard]}`,
  );
  return [
    `${order}: no safe cave is within reach, and cave ${goal} is the best gamble.`,
    `The risk there is ${listOf(risks)}.`,
  ];
}

function adviseShot(shot: NonNullable<WumpusHint["shot"]>, route: readonly number[]): string[] {
  const target = `into ${shot.cave} at distance ${shot.distance}`;
  const order =
    route.length === 0
      ? `Shoot ${target}`
      : `Move to ${route[0]}, to shoot from ${route.length > 1 ? shot.from : "there"} ${target}`;
  if (shot.chance === 1) return [`${order}: the arrow can't miss.`];
  return [
    `${order}: the chance of a hit is ${percent(shot.chance)}.`,
    "No safe cave is within reach, and even a miss is a clue.",
    ...(shot.distance === 5 ? ["The arrow may come back, but that risk is now worth taking."] : []),
  ];
}

/** The caves where a hazard is likely, those with the same chance together. */
function locate(caves: readonly CaveOdds[], hazard: Hazard): string[] {
  const chanceIn = (cave: number): number => caves[cave][hazard];
  const likely = CAVES.filter((cave: number): boolean => chanceIn(cave) > NOTABLE);
  likely.sort((one: number, other: number): number => chanceIn(other) - chanceIn(one));
  const byChance = Map.groupBy(likely, (cave: number): string => percent(chanceIn(cave)));
  const parts = [...byChance]
    .filter(([, alike]: [string, number[]]): boolean => alike.length <= MOST_NAMED)
    .map(
      ([chance, alike]: [string, number[]]): string =>
        `${chance} in ${alike.length > 1 ? "each of caves" : "cave"} ${listOf(alike.sort(ascending))}`,
    );
  return parts.length === 0 ? [] : [`Chance of ${NAMES[hazard]}: ${parts.join("; ")}.`];
}
