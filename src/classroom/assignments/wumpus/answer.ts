import type { Agent } from "gridlings";
import {
  CAVES,
  Chart,
  LEAVE,
  move,
  shoot,
  TUNNELS,
  type WumpusObservation,
} from "gridlings/wumpus";

/** Explores the safest caves first, and shoots where a smell may come from. */
export default class Hunter implements Agent<WumpusObservation> {
  /** The caves that an arrow has gone through since the Wumpus last fled. */
  readonly missed: Set<number> = new Set();

  /** Shoots if it smells the Wumpus, and otherwise heads for the least risky new cave. */
  choose({ cave, tunnels, arrows, warnings, events, history }: WumpusObservation): string {
    if (arrows === 0) return LEAVE;
    for (const event of events) if (event.type === "scared") this.missed.clear();
    const chart = new Chart(history);
    const target = tunnels.find((next: number): boolean => this.mayHoldWumpus(chart, next));
    if (warnings.wumpus > 0 && target !== undefined) {
      this.missed.add(target);
      return shoot(target, 1);
    }
    return move(this.wayOn(chart, cave) ?? tunnels[0]);
  }

  /** Whether nothing seen so far rules the Wumpus out of a cave. */
  mayHoldWumpus(chart: Chart, cave: number): boolean {
    return !this.missed.has(cave) && !chart.visited.has(cave);
  }

  /** The first tunnel on the way to the least risky new cave that can be reached through known ones. */
  wayOn(chart: Chart, from: number): number | undefined {
    const firstSteps = new Map([[from, from]]);
    for (const [cave, first] of firstSteps) {
      if (!chart.visited.has(cave)) continue;
      for (const next of TUNNELS[cave])
        if (!firstSteps.has(next)) firstSteps.set(next, cave === from ? next : first);
    }
    const unknown = CAVES.filter(
      (cave: number): boolean => firstSteps.has(cave) && !chart.visited.has(cave),
    );
    unknown.sort((a: number, b: number): number => this.risk(chart, a) - this.risk(chart, b));
    return firstSteps.get(unknown[0]);
  }

  /** 0 for a cave that is proved safe, and more for each warning next door. */
  risk(chart: Chart, cave: number): number {
    if (chart.roosts.has(cave)) return 2;
    const known = TUNNELS[cave].filter((next: number): boolean => chart.visited.has(next));
    let risk = 0;
    for (const [hazard, weight] of [
      ["pits", 3],
      ["bats", 1],
    ] as const) {
      const counts = known.map((next: number): number => chart.visited.get(next)?.[hazard] ?? 0);
      if (!counts.includes(0)) for (const count of counts) risk += weight * count;
    }
    return risk;
  }
}
