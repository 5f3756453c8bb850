import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { Board, solve } from "../src/worlds/rush-hour/index.ts";
import { ROOT } from "./support/cli.ts";
import { blocksOf } from "./support/docs.ts";

test("the sample of each file form is the same puzzle", () => {
  const samples = blocksOf("docs/worlds/rush-hour.md", "puzzle");
  const pictures = samples.map((text) => `${Board.load(text)}`.replaceAll("X", "A"));
  expect(pictures).toEqual(Array(5).fill(samples[3].trim()));
  expect(solve(Board.load(samples[0])).moves).toBe(2);
});

test.each(["docs/worlds/rush-hour.md", "docs/solver.md", "docs/generate.md"])(
  "the code in %s prints what its comments say",
  (page) => {
    const [input] = blocksOf(page, "ts");
    const options = { cwd: ROOT, input, encoding: "utf8" } as const;
    const { stdout } = spawnSync(process.execPath, ["--input-type=module"], options);
    expect(stdout).toBe(Array.from(input.matchAll(/; \/\/ (.*\n)/g), ([, said]) => said).join(""));
  },
);
