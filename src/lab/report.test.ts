import { expect, test } from "vitest";
import { describeEstimate } from "./report.ts";

test("a bound just below zero is written as 0", () => {
  expect(describeEstimate({ mean: 6, low: -0.2, high: 12.2 }, {})).toBe("6 (0 to 12)");
});
