import { expect, test } from "vitest";
import { MetricsCsv } from "./metrics-csv.ts";

test("the header comes once, and users' names stay text in a spreadsheet", () => {
  const csv = new MetricsCsv();
  const text = [0, 1]
    .map((step) => csv.row(step, { "=evil()": -1.5, step: 7, "a,b": step }))
    .join("");
  expect(text).toBe(`step,'=evil(),metric.step,"a,b"\n0,-1.5,7,0\n1,-1.5,7,1\n`);
});

test("a metric that has no column is refused, not dropped", () => {
  const csv = new MetricsCsv();
  csv.row(0, { sheep: 1 });
  expect(() => csv.row(1, { sheep: 1, wolves: 2 })).toThrow('"wolves" first appears at step 1');
});
