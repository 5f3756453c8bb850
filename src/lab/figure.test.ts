import { expect, test } from "vitest";
import { runCount, WHOLE } from "./design.ts";
import { drawFigure } from "./figure.ts";
import { writeReport } from "./report.ts";
import { Summary } from "./summary.ts";

/** The first agent always loses, and the others win on even seeds. */
function summaryOf(vary, agents, { seeds = 10, measure = null, failing = false } = {}) {
  const design = { vary, agents, seeds, firstSeed: 0 };
  const summary = new Summary({ design, isGame: true, metrics: ["gold"], measure, whole: true });
  for (let run = 0; run < runCount(design, WHOLE); run++) {
    const won = Math.floor(run / seeds) % agents.length > 0 && run % 2 === 0;
    const result = failing ? "error" : won ? "won" : "lost";
    summary.add(run, { result, values: [3, won ? 1 : 0], error: failing ? "it broke" : "" });
  }
  return summary;
}

const count = (text: string, part: string) => text.split(part).length - 1;

test("the report has a line for each group", () => {
  expect(
    writeReport(summaryOf({}, ["a", "b"]))
      .split("\n")
      .slice(0, 3),
  ).toEqual([
    "agent  runs              win rate              difference  errors  unfinished  steps   gold",
    "a        10    0.0% (0.0 to 27.8)                               0           0   3.00      0",
    "b        10  50.0% (23.7 to 76.3)  +50.0 (+11.7 to +76.3)       0           0   3.00  0.500",
  ]);
});

test("a varied number gives a line for each agent, told apart without colour", () => {
  const figure = drawFigure(summaryOf({ size: [4, 5, 6] }, ["a", "b"]), "Game");
  for (const words of ["size", "win rate", "100%", "a", "b"])
    expect(figure).toContain(`>${words}<`);
  expect(count(figure, 'class="chart-marker"')).toBe(6 + 2);
  expect(count(figure, 'class="chart-interval"')).toBe(6 * 3);
  expect(count(figure, "stroke-dasharray")).toBe(2);
});

test("too many lines go to panels", () => {
  const figure = drawFigure(
    summaryOf({ size: [4, 5, 6, 7], pits: [0, 1, 2, 3] }, ["a", "b"]),
    "Game",
  );
  expect(figure).toContain(">Game, pits 3<");
});

test("the number with the most values goes across, and a lone agent is named", () => {
  const figure = drawFigure(summaryOf({ pits: [0, 1], size: [4, 5, 6] }, ["a"]), "Game");
  for (const words of ["size", "pits 1", "Game, a"]) expect(figure).toContain(`>${words}<`);
});

test.each([{}, { size: [4, 5] }])("a long name widens the figure, with %j", (vary) => {
  const figure = drawFigure(summaryOf(vary, ["n".repeat(150), "b"]), "Game");
  expect(Number(/ width="(\d+)"/.exec(figure)[1])).toBeGreaterThan(150 * 6.7);
});

test("agents alone give rows, with the paired difference, and their names stay text", () => {
  const figure = drawFigure(summaryOf({}, ["a", "<script>&"]), "Game");
  expect(figure).toContain(">Paired difference from a<");
  expect(figure).toContain("&#60;script&#62;&#38;");
});

test.each([{}, { size: [1, 10, 100] }])("what can't be estimated is left out, with %j", (vary) => {
  for (const options of [{ seeds: 1 }, { failing: true }]) {
    const summary = summaryOf(vary, ["a", "b"], { ...options, measure: "gold" });
    expect(drawFigure(summary, "Game") + writeReport(summary)).not.toMatch(/NaN|Infinity/);
  }
});
