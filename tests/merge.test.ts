import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridlings, ROOT } from "./support/cli.ts";
import { lab } from "./support/lab.ts";

const EXPERIMENT = {
  world: "cave",
  vary: { size: [4, 5] },
  agents: ["random", "dodger"],
  seeds: 10,
};

test("shards, counted from 0 or from 1 and in any order, merge to what one sweep writes", () => {
  const { run, read } = lab({ "e.json": EXPERIMENT });
  const whole = run("sweep e.json --out whole.csv");
  for (const index of [0, 1, 2])
    run(`sweep e.json --out ${index}.csv --shard ${index}/3 --workers 1`);
  const merge = "merge 2.csv 2.csv.meta.json 0.csv 1.csv --out";
  expect(run(`${merge} all.csv`).stdout).toBe(whole.stdout);
  expect(read("all.csv")).toBe(read("whole.csv"));
  expect(read("all.csv.meta.json")).toBe(read("whole.csv.meta.json"));
  expect(run(`${merge} all.csv`).status).toBe(0);
  expect(run(`${merge} e.json`).stderr).toContain("already exists");
  expect(run(`${merge} 1.csv --force`).stderr).toContain("it is one of the shards");
});

test("every missing, doubled, unfinished and foreign shard is named, and nothing is written", () => {
  const { run, read, path } = lab({ "e.json": EXPERIMENT, "f.json": { ...EXPERIMENT, seeds: 9 } });
  for (const index of [1, 2]) run(`sweep e.json --out ${index}.csv --shard ${index}/4 --workers 1`);
  run("sweep f.json --out 3.csv --shard 3/4 --workers 1");
  copyFileSync(path("1.csv"), path("copy.csv"));
  writeFileSync(path("2.csv"), read("2.csv").slice(0, -3));
  const { status, stderr } = run("merge 3.csv 1.csv copy.csv 2.csv --out all.csv");
  expect(status).toBe(2);
  expect(stderr.trim().split("\n  ").slice(1)).toEqual([
    "3.csv is foreign: it is from another experiment, with other seeds",
    "shard 1/4 is doubled: 1.csv and copy.csv",
    "shard 2/4 is unfinished: 2.csv has 9 of 10 rows, so run it again",
    "shards 3/4 and 4/4 are missing",
  ]);
  expect(read("all.csv")).toBe("");
});

test("a folder, or a pattern that no shell has filled in, stands for its shards", () => {
  const { run } = lab();
  const folder = join(ROOT, "tests/data/formats/sweep-1");
  const named = run("merge", join(folder, "1.csv"), join(folder, "2.csv"));
  expect(named.status).toBe(0);
  for (const path of [folder, join(folder, "*.csv"), join(folder, "*")])
    expect(run("merge", path).stdout).toBe(named.stdout);
  expect(run("merge *.csv").stderr).toContain("*.csv: there are no such files");
});

test("shards of the first format still merge", () => {
  const shards = [1, 2].map((index) => join(ROOT, `tests/data/formats/sweep-1/${index}.csv`));
  const groups = JSON.parse(gridlings(["merge", ...shards, "--json"]).stdout);
  expect(
    groups.map(({ params, agent, episodes, errors }) => [params.size, agent, episodes, errors]),
  ).toEqual([
    [4, "dodger", 3, 0],
    [4, "broken.ts", 3, 3],
    [5, "dodger", 3, 0],
    [5, "broken.ts", 3, 3],
  ]);
});
