import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { Random } from "../src/engine/random.ts";
import { Board } from "../src/worlds/rush-hour/index.ts";
import { CLI, folder, gridlings } from "./support/cli.ts";
import { randomBoard } from "./support/random-boards.ts";
import { LONG, ONE_MOVE, ROOMY, readAnswers, WALLED_IN } from "./support/rush-hour.ts";

const COURSE = "h, 2, 2, 1\nv, 3, 0, 4\n";
const SEVEN = `${"o".repeat(21)}AA${"o".repeat(26)}`;
/** Solved at once, but its positions are far too many to count. */
const ENDLESS = JSON.stringify({
  size: 12,
  board: randomBoard(new Random(1), { size: 12, fill: 0.3 }).cars,
});

const linesOf = (text: string) => text.trim().split("\n");
const jsonOf = (text: string) => linesOf(text).map((line) => JSON.parse(line));

function start(args: string[], options = {}) {
  const child = spawn(process.execPath, [CLI, ...args], options);
  onTestFinished(() => void child.kill());
  child.stdout.setEncoding("utf8");
  return child;
}

describe("solve", () => {
  test("shows one board as it was read, with its solution", () => {
    const { status, stdout } = gridlings(["solve", "game.txt"], {
      cwd: folder({ "game.txt": COURSE }),
    });
    expect(status).toBe(0);
    expect(stdout).toContain("  . A A . B .  > exit\n");
    expect(stdout).toMatch(/Solved in 2 moves, 6 steps\.\n.*\n\n {2}B\+3 {2}A\+3\n$/);
  });

  test("takes files, scenarios, boards and standard input, and answers in their order", () => {
    const cwd = folder({ "game.txt": `\ufeff${COURSE}`, "s.json": `{ "board": "${ONE_MOVE}" }` });
    const args = ["solve", "game.txt", SEVEN, "-", "s.json", "--json", "--states"];
    const { status, stdout } = gridlings(args, { cwd, input: WALLED_IN });
    expect(status).toBe(0);
    expect(jsonOf(stdout)).toEqual([
      { solvable: true, moves: 2, steps: 6, solution: ["B+3", "A+3"], states: 14 },
      { solvable: true, moves: 1, steps: 5, solution: ["A+5"], states: 6 },
      { solvable: false, moves: null, steps: null, solution: null, states: 2 },
      { solvable: true, moves: 1, steps: 3, solution: ["A+3"], states: 5 },
    ]);
  });

  test("finds the fewest steps", () => {
    expect(jsonOf(gridlings(["solve", ROOMY, "--metric", "steps", "--json"]).stdout)[0].steps).toBe(
      40,
    );
  });

  test("reports a bad board and a missing file in their places, and solves the rest", () => {
    const input = [ONE_MOVE, ONE_MOVE.slice(1), WALLED_IN].join("\n");
    const { status, stdout, stderr } = gridlings(["solve", "-", "gone.txt"], { input });
    expect(linesOf(stdout)).toEqual([
      "stdin:1: 1 move, 3 steps: A+3",
      expect.stringMatching(/^stdin:2: .* this has 35 \(invalid\)$/),
      "stdin:3: unsolvable",
      "gone.txt: no such file or folder (invalid)",
    ]);
    expect(stderr).toMatch(/^error: 2 of 4 boards could not be read; the first: stdin:2: .*\n$/);
    expect(status).toBe(2);
  });

  test("refuses a lone bad puzzle in one message", () => {
    const result = gridlings(["solve", "-", "--json"], { input: `${COURSE}v, 2, 1, 1\n` });
    expect(result).toMatchObject({
      status: 2,
      stdout: "",
      stderr: "error: stdin:3: car C overlaps car A\n",
    });
  });

  test("keeps a title from driving the terminal", () => {
    const jam = "Jam\x1b[2J\n6\n1 2 h 2\n.\n";
    expect(gridlings(["solve", "-"], { input: jam + jam }).stdout).toContain(
      "Jam\\u001b[2J: 1 move",
    );
  });

  test("gives the same lines for a long file on any number of threads", () => {
    const few = readAnswers().filter(({ states }) => states < 500);
    const lines = Array.from({ length: 8000 }, (_, at) =>
      at % 999 === 5 ? "oops" : few[at % few.length].board,
    );
    const cwd = folder({ "long.txt": lines.join("\n") });
    const [one, three] = ["1", "3"].map(
      (n) => gridlings(["solve", "long.txt", "--json", "--workers", n], { cwd }).stdout,
    );
    expect(three === one).toBe(true);
    expect(jsonOf(three).map(({ error, moves }) => (error ? "bad" : moves))).toEqual(
      lines.map((line, at) => (line === "oops" ? "bad" : few[at % few.length].moves)),
    );
  });

  test("keeps the order of large boards among small and bad ones", () => {
    const kinds = [SEVEN, SEVEN.replace("AAo", "AAx"), ONE_MOVE, `${SEVEN}o`];
    const picks = Array.from({ length: 2000 }, (_, at) => (at % 300 < 290 ? at % 2 : at % 4));
    const input = picks.map((pick) => kinds[pick]).join("\n");
    const { stdout } = gridlings(["solve", "-", "--json", "--workers", "2"], { input });
    expect(jsonOf(stdout).map(({ error, steps }) => (error ? "bad" : steps))).toEqual(
      picks.map((pick) => [5, null, 3, "bad"][pick]),
    );
  });

  test("solves every board of an argument of many lines", () => {
    const { stdout } = gridlings(["solve", `${ONE_MOVE}\n${WALLED_IN}`]);
    expect(stdout).toBe("argument:1: 1 move, 3 steps: A+3\nargument:2: unsolvable\n");
  });

  test("answers each board as it arrives", async () => {
    const child = start(["solve", "-", "--json"]);
    for (const [board, moves] of [
      [ONE_MOVE, 1],
      [ROOMY, 18],
    ]) {
      child.stdin.write(`${board}\n`);
      expect(JSON.parse((await once(child.stdout, "data"))[0]).moves).toBe(moves);
    }
    child.stdin.end();
    expect(await once(child, "close")).toEqual([0, null]);
  });

  test("solves a file that is larger than its heap", () => {
    const cwd = folder({ "huge.txt": `${ONE_MOVE} ${"0".repeat(1000)}\n`.repeat(60_000) });
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=32" };
    expect(gridlings(["solve", "huge.txt"], { cwd, env }).stderr).toBe(
      "60000 boards: 60000 solved.\n",
    );
  });

  test("says what it has proved when a limit stops it", () => {
    const { status, stdout } = gridlings(["solve", LONG, "--memory-limit", "1"]);
    expect(stdout).toMatch(
      /Stopped at --memory-limit 1: any solution needs at least 2[1-6] moves\./,
    );
    expect(status).toBe(1);
  });

  test("keeps the solution when the time runs out on the count", () => {
    const args = ["solve", "-", "--json", "--states", "--time-limit", "0.5"];
    const [answer] = jsonOf(gridlings(args, { input: ENDLESS }).stdout);
    expect(answer).toMatchObject({ states: null, stopped: "time" });
  });

  // Windows can't send a child the signal of Ctrl-C.
  test.skipIf(process.platform === "win32")("stops a long search on Ctrl-C", async () => {
    const cwd = folder({ "endless.json": ENDLESS });
    const child = start(["solve", ONE_MOVE, "endless.json", "--states"], { cwd });
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([130, null]);
  });
});

test("play waits for a puzzle that is slow to come on standard input", async () => {
  const child = start(["play", "rush-hour", "-"]);
  // More than a pipe holds, so the reader has started before the board is sent.
  await new Promise((resolve) => child.stdin.write("\n".repeat(1_000_000), resolve));
  setTimeout(() => child.stdin.end(ONE_MOVE), 100);
  expect(await once(child, "exit")).toEqual([0, null]);
});

describe("generate", () => {
  test("prints a board a line, which solve reads, and shows the seed that repeats them", () => {
    const args = [
      "generate",
      "--count",
      "3",
      "--min-moves",
      "10",
      "--max-moves",
      "10",
      "--walls",
      "1",
    ];
    const { stdout, stderr } = gridlings(args);
    expect(stdout).toMatch(/^([A-Zox]{36}\n){3}$/);
    expect(gridlings([...args, "--seed", /^Seed (\d+)\.\n$/.exec(stderr)[1]]).stdout).toBe(stdout);
    const answers = jsonOf(gridlings(["solve", "-", "--json"], { input: stdout }).stdout);
    expect(answers.map(({ moves }) => moves)).toEqual([10, 10, 10]);
  });

  test("takes a grade, and can print each puzzle's moves", () => {
    const [{ board, moves }] = jsonOf(
      gridlings(["generate", "--grade", "hard", "--seed", "1", "--json"]).stdout,
    );
    expect(Board.load(board).size).toBe(6);
    expect(moves).toBeGreaterThanOrEqual(25);
    expect(moves).toBeLessThanOrEqual(34);
  });

  test.each([
    ["--min-moves 9 --max-moves 3", "no puzzle needs at least 9 moves and at most 3"],
    ["--count 0", "--count must be a whole number from 1"],
    ["--size 4 --min-moves 20", "there seems to be none: the hardest needed 7 moves"],
    ["--size 9 --min-moves 500 --time-limit 0.2", "needs 500 moves or more in the time allowed"],
  ])("%s ends with the reason", (flags, message) => {
    const result = gridlings(["generate", "--seed", "1", ...flags.split(" ")]);
    expect(result).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  test("ends quietly when its reader has gone", async () => {
    const child = start(["generate", "--count", "1000000"]);
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await once(child, "close")).toEqual([0, null]);
  });
});
