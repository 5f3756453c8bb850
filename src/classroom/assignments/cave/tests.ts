// Run these with: gridlings test
import { Run, withKinds } from "gridlings";
import cave from "gridlings/cave";
import { assertEqual, test } from "gridlings/classroom";
import { Hazards, Monster, Player, PoisonRoom, TrapRoom } from "./starter.ts";

const myCave = withKinds(cave, { Hazards, Monster, Player, PoisonRoom, TrapRoom });

test("a trap takes 20 health", (): void => {
  // The player starts at the bottom left. ^ is a trap, ~ is poison and + is healing.
  const rooms = ["....", "....", "....", ".^.."];
  const run = new Run(myCave, { params: { rooms, monster: [4, 4] }, seed: 1 });
  run.act("E");
  assertEqual(run.observe().health, 80, "the health");
});

// Give each of these a body like the one above. An observation also has position, monster,
// poisoned and movesLeft, and params such as cureChance: 0 take chance out of a test.
test("a trap ends the turn");
test("poison hurts after a stay too");
test("the monster heads for the exit when the player is closer to it");
test("no hazard is placed at the start");
