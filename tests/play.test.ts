import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, folder, gridlings, ROOT } from "./support/cli.ts";

const ONE_MOVE = "ooooooooooooAAoooooooooooooooooooooo";

function play(args, lines, cwd = ROOT) {
  const result = gridlings(["play", ...args, "--seed", "3"], { cwd, input: lines.join("\n") });
  expect([result.status, result.stderr]).toEqual([0, ""]);
  expect(result.stdout).not.toContain("\x1b");
  return result.stdout;
}

const actionsIn = (cwd, name) => JSON.parse(readFileSync(join(cwd, name), "utf8")).actions;

test.each(["bacteria", "bots", "cave", "wumpus", "rush-hour", "examples/minesweeper.ts"])(
  "%s opens with its controls, and survives junk and the end of input",
  (world) => {
    const text = play(
      [world],
      ["", "\x1b[2J junk", "help", "undo", "redo", "restart", "new", "hint"],
    );
    expect(text).toContain("undo, redo, restart, new, save, quit");
    expect(text).toContain("go back a step");
  },
);

test("the Wumpus asks again, with the reason, until an answer is valid", () => {
  const cwd = folder();
  const text = play(
    ["wumpus", "--record", "r.json"],
    ["", "x", "s", "99", "0", "6", "1", "s", "m 7"],
    cwd,
  );
  expect(text).toContain("Nothing was typed");
  expect(text.match(/Shoot into which cave/g)).toHaveLength(3);
  expect(actionsIn(cwd, "r.json")).toEqual(["shoot 0 1", "move 7"]);
});

test("a simulation steps on Enter, by a number, and by itself", () => {
  const text = play(["bacteria"], ["", "6", "run"]);
  expect(text).toContain("Bacterial simulation in 40x8 environment\n\n");
  expect(text).toContain("\n\n7 steps, 44 organisms alive\n");
  expect(text).toMatch(/ 0 organisms alive\nEnded\./);
});

test("play does not go on after the end, but undo and save still work", () => {
  const cwd = folder({ "taken.json": "mine" });
  const lines = ["a+4", "a-1", "save taken.json", "save won.json", "undo", "a+1", "save"];
  const text = play(["rush-hour", "--board", ONE_MOVE], lines, cwd);
  expect(text).toMatch(/Won\.[\s\S]*It is over[\s\S]*taken\.json already exists/);
  expect([actionsIn(cwd, "won.json"), actionsIn(cwd, "rush-hour-3.json")]).toEqual([
    ["A+4"],
    ["A+1"],
  ]);
  expect(readFileSync(join(cwd, "taken.json"), "utf8")).toBe("mine");
});

test("an agent can be watched, or take the other seat", () => {
  expect(play(["rush-hour", "--board", ONE_MOVE, "--agent", "best"], [])).toMatch(
    /chose A\+4[\s\S]*Won\./,
  );
  const cwd = folder();
  const seats = ["cave", "--size", "9", "--players", "2", "--agent", "me", "--agent", "random"];
  play([...seats, "--record", "r.json"], ["stay", "stay", "undo"], cwd);
  expect(actionsIn(cwd, "r.json")).toEqual(["stay"]);
});

test.each([
  ["x".repeat(5_000_000), "longer than the limit of 4 MB"],
  ["y\n".repeat(30_000), "20000 lines in a row with no action"],
])("piped input that would never end is refused (%#)", (input, message) => {
  const { status, stderr } = gridlings(["play", "cave"], { input });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("a closed pipe ends play quietly, and the recording is kept", async () => {
  const cwd = folder();
  const child = spawn(process.execPath, [CLI, "play", "bots", "--auto", "--record", "r.json"], {
    cwd,
  });
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect([(await once(child, "close"))[0], errors]).toEqual([0, ""]);
  expect(gridlings(["replay", "r.json"], { cwd }).status).toBe(0);
});
