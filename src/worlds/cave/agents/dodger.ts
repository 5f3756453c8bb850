/** A simple player, to read and to beat: it watches the monster, and ignores the rooms. */
import type { Agent, Briefing } from "../../../engine/agent.ts";
import { Point2 } from "../../../space/plane.ts";
import { actionOf, stepToward } from "../directions.ts";
import { dodge } from "../dodge.ts";
import type { CaveObservation } from "../observe.ts";
import type { CaveParams } from "../params.ts";

export function dodger({ params }: Briefing<CaveParams>): Agent<CaveObservation> {
  return {
    choose(observation: CaveObservation): string {
      const me = new Point2(...observation.position);
      if (observation.role === "monster") {
        // In the monster's seat there is nobody to dodge, so it walks straight at the player.
        const player = new Point2(...observation.leader);
        return actionOf(stepToward(me, player)) ?? "stay";
      }
      const monster = new Point2(...observation.monster);
      return dodge(me, monster, observation.movesLeft, params as CaveParams);
    },
  };
}
