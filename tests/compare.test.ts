import { expect, test } from "vitest";
import { LEVELS } from "../src/worlds/rush-hour/levels.ts";
import { lab } from "./support/lab.ts";

test("agents meet the same seeds", () => {
  const { run } = lab({ "twin.ts": 'export { randomAgent as default } from "gridlings"' });
  const [first, twin] = JSON.parse(
    run("compare wumpus --agents random,twin.ts --episodes 200 --json").stdout,
  );
  expect(first).toMatchObject({ agent: "random", episodes: 200, errors: 0, difference: null });
  expect(first.winRate).toBe(first.wins / 200);
  expect([first.low < first.winRate, first.winRate < first.high]).toEqual([true, true]);
  expect(twin).toMatchObject({ wins: first.wins, difference: { against: "random", mean: 0 } });
});

test("a run that reaches the step limit is unfinished, not lost", () => {
  const [result] = JSON.parse(lab().run("compare coin.ts --steps 2 --episodes 5 --json").stdout);
  expect(result).toMatchObject({ unfinished: 5, losses: 0, winRate: 0 });
});

test("Rush Hour takes the built-in levels in turn, unless one is chosen", () => {
  const { run, rows } = lab();
  run("compare rush-hour --agents best --episodes 2 --out all.csv");
  run("compare rush-hour --agents best --episodes 2 --level 2 --out one.csv");
  const optima = (name: string) => rows(name).map((row) => Number(row.optimum));
  expect(optima("all.csv")).toEqual([LEVELS[0].moves, LEVELS[1].moves]);
  expect(optima("one.csv")).toEqual([LEVELS[1].moves, LEVELS[1].moves]);
  expect(rows("all.csv")[0]).toMatchObject({
    result: "won",
    excess: "0",
    "metric.steps": expect.any(String),
  });
});

test("Rush Hour's players are compared by their excess over the optimum", () => {
  const [random, best] = JSON.parse(
    lab().run("compare rush-hour --agents random,best --level 1 --episodes 3 --json").stdout,
  );
  expect(best.metrics.excess.mean).toBe(0);
  expect(best.difference.of).toBe("excess");
  expect(best.difference.mean).toBeCloseTo(-random.metrics.excess.mean);
});

test("Rush Hour takes each board of a file once", () => {
  const levels = [LEVELS[1], LEVELS[0], LEVELS[1]];
  const { run, rows } = lab({ "boards.txt": levels.map((level) => level.board).join("\n") });
  run("compare rush-hour boards.txt --agents best --out r.csv");
  expect(rows("r.csv").map((row) => Number(row.moves))).toEqual(levels.map((level) => level.moves));
});

test("an opponent takes the second seat, as in `run`", () => {
  const { run, rows } = lab();
  const seats = "cave --seats player,monster --monster random --seed 4";
  run(`compare ${seats} --agents dodger --opponent random --episodes 1 --out r.csv`);
  const { steps, outcome } = JSON.parse(
    run(`run ${seats} --agent dodger --agent random --json`).stdout,
  );
  expect(rows("r.csv")).toMatchObject([
    { seed: "4", steps: String(steps), result: outcome.result },
  ]);
});

test("the bots' built-in brains are compared unless others are named", () => {
  const groups = JSON.parse(lab().run("compare bots --episodes 2 --steps 5 --json").stdout);
  expect(groups.map(({ agent }) => agent.toLowerCase())).toEqual(["classic", "best"]);
});

test("names may come with spaces for commas, as PowerShell hands them on", () => {
  const { stdout } = lab().run("compare cave --episodes 2 --json --agents", "random dodger");
  expect(JSON.parse(stdout).map(({ agent }) => agent)).toEqual(["random", "dodger"]);
});

test("a Rush Hour row is run again by its seed and its place in the file", () => {
  const boards = LEVELS.slice(0, 3).map((level) => level.board);
  const { run, rows } = lab({ "boards.txt": boards.join("\n") });
  run("compare rush-hour boards.txt --agents random --seed 7 --episodes 1 --out r.csv");
  const again = run("run rush-hour boards.txt --level 2 --agent random --seed 7 --json");
  const { moves, steps } = JSON.parse(again.stdout).metrics;
  expect(rows("r.csv")).toMatchObject([{ moves: `${moves}`, "metric.steps": `${steps}` }]);
});
