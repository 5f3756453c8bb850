// Run these with: gridlings test
import { assertEqual, test } from "gridlings/classroom";
import { Board } from "gridlings/rush-hour";
import { search } from "./starter.ts";

test("it moves the truck out of the way, and drives out", (): void => {
  const rows = ["...B..", "...B..", "AA.B..", "......", "......", "......"];
  assertEqual(search(Board.load(rows.join("\n"))), ["B+3", "A+4"], "the plan");
});

// Give each of these a body like the one above.
test("with a clear road the plan is one move");
test("it backs up when it has to");
test("it comes to an end on a board that cannot be solved");
