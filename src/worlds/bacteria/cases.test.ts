// The expected results come from the Python program of the course that this world is taken from.
import { expect, test } from "vitest";
import cases from "../../../tests/data/bacteria/cases.json";
import { Run } from "../../engine/run.ts";
import bacteria from "./index.ts";

test.each(cases)("$name", ({ name, steps, expected, ...params }) => {
  const run = new Run(bacteria, { params });
  const population = Array.from({ length: steps }, () => {
    run.step();
    return run.metrics().population;
  });
  expect({ population, rows: run.picture() }).toEqual(expected);
});

test("the default scenario is the first case", () => {
  const run = new Run(bacteria);
  while (run.steps < 7) run.step();
  const text = (line) => line.map((span) => span.text ?? span).join("");
  expect(bacteria.display(run.state, {}).map(text)).toEqual([
    "Bacterial simulation in 40x8 environment",
    "",
    ...cases[0].expected.rows,
  ]);
  expect(bacteria.status(run.state, run.steps)).toBe("7 steps, 44 organisms alive");
});
