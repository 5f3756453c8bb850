// Run these with: gridlings test
import { Random } from "gridlings";
import { assertEqual, test } from "gridlings/classroom";
import { TUNNELS, type Warnings, type WumpusObservation } from "gridlings/wumpus";
import Hunter from "./starter.ts";

/** What a hunter knows at the start of a game. */
function startIn(cave: number, warnings: Warnings): WumpusObservation {
  const history = [{ type: "sensed", cave, ...warnings } as const];
  return { cave, tunnels: TUNNELS[cave], arrows: 5, warnings, events: [], history };
}

/** A hunter for a new game. */
function newHunter(): Hunter {
  return new Hunter({ params: {}, seat: 0, agentSeed: 1, random: new Random(1) });
}

test("it shoots when it smells the Wumpus", (): void => {
  const action = newHunter().choose(startIn(0, { pits: 0, bats: 0, wumpus: 1 }));
  assertEqual(action.split(" ")[0], "shoot", "its action");
});

// Give each of these a body like the one above. Call choose again to carry on with the same game.
test("it moves when there is no warning");
test("it does not shoot into the same cave twice");
test("it turns back from a breeze when it knows a safe way");
