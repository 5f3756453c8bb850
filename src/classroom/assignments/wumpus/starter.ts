// The task has the rules, and every call that you need.
import type { Agent, Briefing } from "gridlings";
import { LEAVE, move, type WumpusObservation } from "gridlings/wumpus";

/** Hunts the Wumpus. A new one is made for each game. */
export default class Hunter implements Agent<WumpusObservation> {
  readonly briefing: Briefing;

  /** Starts a game. */
  constructor(briefing: Briefing) {
    this.briefing = briefing;
  }

  // Put a doc comment above this method.
  choose(observation: WumpusObservation): string {
    if (observation.arrows === 0) return LEAVE;
    // Your code goes here. For now it wanders, whatever the warnings.
    return move(this.briefing.random.pick(observation.tunnels));
  }
}
