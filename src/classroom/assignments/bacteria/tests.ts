// Run these with: gridlings test
import { Environment, Point2 } from "gridlings/bacteria";
import { assertEqual, test } from "gridlings/classroom";
import { Floater } from "./starter.ts";

test("a floater rises by one cell", (): void => {
  // One column and three rows, with 8 nutrients in each cell. Row 0 is the top.
  const env = new Environment(1, 3, 8);
  const floater = new Floater(env, new Point2(0, 2));
  env.update();
  assertEqual(floater.position, new Point2(0, 1), "its position");
  assertEqual(env.getNutrients(new Point2(0, 2)), 8, "the nutrients that it left");
});

// Give each of these a body like the one above, and import Eater and Divider beside Floater.
// env.setNutrients(point, 3), env.organisms.length and organism.alive will help.
test("a floater at the top eats 1");
test("an eater on an empty cell moves right before it moves left");
test("an eater with no food in reach dies");
test("a divider with 3 nutrients bears another");
