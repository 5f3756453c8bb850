// The examples for --code, run as their first lines say.
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, gridlings } from "./support/cli.ts";

function run(args: string, actions: string[] = []) {
  const file = join(folder({ "actions.txt": actions.join("\n") }), "actions.txt");
  const moves = actions.length > 0 ? ["--actions", file] : [];
  const { status, stdout, stderr } = gridlings([
    "run",
    ...args.split(" "),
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
