/** The strongest player: it takes the move with the best chance of escape or, as the monster, the worst. */
import type { Agent, Briefing } from "../../../engine/agent.ts";
import type { CaveObservation } from "../observe.ts";
import type { CaveParams } from "../params.ts";
import { plannerFor, type RatedMove, situationOf } from "./planner.ts";

/**
 * What a move is still worth after it has led back to the very same situation. A player loses nothing
 * by waiting in a safe room, so in a stand-off it is the monster that gives way first.
 */
const DOUBT = { player: 0.99, monster: 0.8 };

export function best({ params }: Briefing<CaveParams>): Agent<CaveObservation> {
  const planner = plannerFor(params as CaveParams);
  // Without a memory, a player could circle through safe rooms, and a monster sit on the exit, forever.
  const worths = new Map<string, number[]>();
  return {
    choose(observation: CaveObservation): string {
      const moves = planner.rate(observation);
      const situation = situationOf(observation);
      const known = worths.get(situation);
      const worth = known ?? moves.map(observation.role === "monster" ? capture : getaway);
      const chosen = known ? worth.indexOf(Math.max(...worth)) : 0;
      worth[chosen] *= observation.role === "monster" ? DOUBT.monster : DOUBT.player;
      worths.set(situation, worth);
      return moves[chosen].action;
    },
  };
}

function getaway(move: RatedMove): number {
  return move.escape;
}

function capture(move: RatedMove): number {
  return 1 - move.escape;
}
