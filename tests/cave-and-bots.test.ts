// The examples for --code, run as their first lines say, and those in the docs.
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, gridlings } from "./support/cli.ts";
import { blocksOf } from "./support/docs.ts";

/** A name in `files` stands for that file's path in `args`. */
function run(args: string, actions: string[] = [], files: Record<string, string> = {}) {
  const home = folder({ ...files, "actions.txt": actions.join("\n") });
  const file = join(home, "actions.txt");
  const moves = actions.length > 0 ? ["--actions", file] : [];
  const { status, stdout, stderr } = gridlings([
    "run",
    ...args.split(" ").map((arg) => (arg in files ? join(home, arg) : arg)),
    ...moves,
    "--seed",
    "1",
    "--json",
  ]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test("a spring washes the poison off", () => {
  const cave =
    "cave --code examples/cave/rooms.ts --rooms .....,.....,.....,.....,.~o.. --cure-chance 0";
  const { metrics, rows } = run(cave, ["E", "E", "E"]);
  expect([metrics.health, rows[4]]).toEqual([80, ".~oP?"]);
});

test("a slide sends the player back, and changes its look", () => {
  const { rows } = run("cave --code examples/cave/rooms.ts --chances slide=1", ["E"]);
  expect(rows[4]).toBe("P,???");
});

test("the prowler has its own symbol, and chases a player who is past it", () => {
  const { rows } = run(
    "cave --code examples/cave/prowler.ts --monster-kind Prowler --monster 1,2 --chances trap=0",
    ["E", "E"],
  );
  expect(rows[4][1]).toBe("W");
});

test("the picky brain builds better piles than the classic one", () => {
  const picky = run("bots --code examples/bots/picky.ts --brain Picky");
  expect(picky.metrics.neighbours).toBeGreaterThan(run("bots").metrics.neighbours + 0.5);
});

test("the lava on the cave's page burns once", () => {
  const files = { "lava.ts": blocksOf("docs/worlds/cave.md", "ts")[0] };
  const cave = "cave --code lava.ts --chances lava=1 --size 20";
  const { metrics, rows } = run(cave, ["E", "W", "E", "W"], files);
  expect([metrics.health, rows[19].slice(0, 3)]).toEqual([50, "P*?"]);
});

test("the brain on the bots' page gathers, and the page's own test passes", () => {
  // The second block runs as the file loads, and would throw.
  const [brain, check] = blocksOf("docs/worlds/bots.md", "ts");
  const files = { "sweeper.ts": `${brain}import "./check.ts";`, "check.ts": check };
  const { metrics } = run("bots --code sweeper.ts --brain Sweeper", [], files);
  expect(metrics.neighbours).toBeGreaterThan(2);
});

test.each(["cave", "bots"])("the scenario on the page of %s sets the size", (world) => {
  const files = { "drawn.json": blocksOf(`docs/worlds/${world}.md`, "json")[0] };
  expect(run(`${world} drawn.json --agent best`, [], files).rows).toHaveLength(4);
});
