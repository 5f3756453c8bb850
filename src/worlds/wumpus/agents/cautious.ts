/** A simple player, to read and to beat: plain logic, and no chances. */
import type { Agent, Briefing } from "../../../engine/agent.ts";
import { LEAVE, move, shoot } from "../actions.ts";
import { TUNNELS } from "../caves.ts";
import { Chart } from "../chart.ts";
import type { WumpusObservation } from "../observe.ts";
import type { WumpusParams } from "../params.ts";
import { Routes } from "./routes.ts";

export function cautious({ random }: Briefing<WumpusParams>): Agent<WumpusObservation> {
  /** The caves that an arrow has entered since the Wumpus last fled. */
  const missed = new Set<number>();
  return {
    choose({ cave, tunnels, arrows, warnings, events, history }: WumpusObservation): string {
      if (arrows === 0) return LEAVE;
      for (const event of events) {
        if (event.type === "missed") missed.add(event.cave);
        if (event.type === "scared") missed.clear();
      }
      const chart = new Chart(history);

      // A smell means that the Wumpus is next door: try each tunnel in turn, new caves first.
      if (warnings.wumpus > 0) {
        const untried = tunnels.filter((next: number): boolean => !missed.has(next));
        const unseen = untried.find((next: number): boolean => !chart.visited.has(next));
        return shoot(unseen ?? untried[0], 1);
      }

      // Otherwise go to the nearest new cave that is proved safe, and gamble only if there is none.
      const routes = new Routes(cave, (next: number): boolean => chart.visited.has(next));
      const goal =
        routes.border.find((next: number): boolean => isSafe(chart, next)) ??
        routes.border.find((next: number): boolean => lacks(chart, next, "pits")) ??
        routes.border[0] ??
        random.pick(tunnels);
      return move(routes.to(goal)[0]);
    },
  };
}

function isSafe(chart: Chart, cave: number): boolean {
  return lacks(chart, cave, "pits") && lacks(chart, cave, "bats");
}

/** A cave can't hold a hazard if some cave next to it gave no warning of one. */
function lacks(chart: Chart, cave: number, hazard: "pits" | "bats"): boolean {
  return TUNNELS[cave].some((next: number): boolean => chart.visited.get(next)?.[hazard] === 0);
}
