// Run these with: gridlings test
import { Knowledge, NORTH, Point2, Random } from "gridlings/bots";
import { assertEqual, test } from "gridlings/classroom";
import { Gatherer } from "./starter.ts";

test("it takes a lone block that is ahead of it", (): void => {
  // What the bot sees, north first: B is the bot, # a block, . space and X the edge.
  const knowledge = new Knowledge(new Point2(10, 10), NORTH, [".#.", ".B.", "..."]);
  const commands = new Gatherer(new Random(1)).decide(knowledge);
  assertEqual(commands[0], "take", "its first command");
});

// Give each of these a body like the one above. A fourth argument sets what else the bot knows:
// new Knowledge(point, NORTH, rows, { hasBlock: true, hasMoved: false, isTired: false })
test("it drops its block beside a pile");
test("it does not drop its block in the open");
test("it turns when it has not moved");
