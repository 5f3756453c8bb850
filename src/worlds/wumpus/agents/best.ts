/** The strongest player: it keeps exact chances for every cave, and plans ahead where it must take a risk. */
import type { Agent, Briefing } from "../../../engine/agent.ts";
import { LEAVE, move, shoot } from "../actions.ts";
import type { WumpusObservation } from "../observe.ts";
import type { WumpusParams } from "../params.ts";
import { Belief } from "./belief.ts";
import { type Plan, Planner, safeRoutes } from "./planner.ts";

export function best(briefing: Briefing<WumpusParams>): Agent<WumpusObservation> {
  const params = briefing.params as WumpusParams;
  const planner = new Planner(params);
  let belief = Belief.from([], params);
  let read = 0;
  let plan: Plan;
  return {
    choose({ cave, arrows, events, history }: WumpusObservation): string {
      if (arrows === 0) return LEAVE;
      // A plain step through known caves changes nothing, so the plan still holds.
      if (history.length > read || events.length !== 1) {
        while (read < history.length) belief = belief.after(history[read++]);
        plan = planner.plan(belief, cave, arrows);
      }
      return actionFor(plan, routeFor(plan, belief, cave));
    },
  };
}

/** The caves to walk through: to the plan's cave, or to where its shot is taken. */
export function routeFor(plan: Plan, belief: Belief, from: number): number[] {
  return safeRoutes(belief, from).to(plan.kind === "shoot" ? plan.shot.from : plan.cave);
}

export function actionFor(plan: Plan, route: readonly number[]): string {
  const isInPlace = plan.kind === "shoot" && route.length === 0;
  return isInPlace ? shoot(plan.shot.cave, plan.shot.distance) : move(route[0]);
}
