import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { CLI, folder, gridlings, ROOT } from "./support/cli.ts";

const json = (args, cwd = ROOT) => JSON.parse(gridlings([...args, "--json"], { cwd }).stdout);
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

function expectRefusal(result, message) {
  expect(result.stderr).toContain(message);
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect([result.status, result.stdout]).toEqual([2, ""]);
}

const counter = (step) => `import { simulation } from "gridlings";
export default simulation({
  name: "counter",
  start: () => ({ count: 0 }),
  step(state: { count: number }) {
    ${step}
  },
  metrics: ({ count }) => ({ count }),
  raster: () => ({ width: 1, height: 1, cells: Uint8Array.of(0), palette: [{ symbol: "x", colour: "red", label: "x" }] }),
});`;

describe("run", () => {
  test("--json has the documented keys, and a drawn seed repeats the run", () => {
    const first = json(["run", "wumpus", "--agent", "random"]);
    expect(Object.keys(first)).toEqual(["world", "seed", "steps", "outcome", "metrics", "rows"]);
    expect(json(["run", "wumpus", "--agent", "random", "--seed", `${first.seed}`])).toEqual(first);
  });

  test("a flag overrides the scenario, in either spelling", () => {
    const cwd = folder({ "s.json": '\ufeff{ "width": 9, "height": 2, "initialNutrients": 1 }' });
    for (const flag of ["--initial-nutrients", "--initialNutrients"]) {
      const { rows } = json(["run", "bacteria", "s.json", "--width", "3", flag, "8"], cwd);
      expect(rows).toEqual(["@@@", "@@@"]);
    }
  });

  test("--help lists the world's parameters", () => {
    expect(gridlings(["run", "wumpus", "--help"]).stdout).toMatch(/--scare-chance <n>[\s\S]*0\.25/);
  });

  test("a run that reaches the limit says so, and has no outcome", () => {
    const { stdout, stderr, status } = gridlings(["run", "bots", "--steps", "3", "--json"]);
    expect([status, JSON.parse(stdout).outcome]).toEqual([0, null]);
    expect(stderr).toContain("stopped at the limit of 3 steps");
  });

  test("--csv has a row for each step, and --gif is a GIF", () => {
    const cwd = folder();
    gridlings(["run", "bacteria", "--steps", "7", "--csv", "m.csv", "--gif", "m.gif"], { cwd });
    const rows = read(cwd, "m.csv").trim().split("\n");
    expect([rows.length, rows[0], rows[8]]).toEqual([
      9,
      expect.stringMatching(/^step,population,nutrients/),
      expect.stringMatching(/^7,44,/),
    ]);
    expect(read(cwd, "m.gif")).toMatch(/^GIF89a/);
  });

  test("a user's file is replaced only with --force", () => {
    const cwd = folder({ "mine.csv": "my work" });
    const args = ["run", "bacteria", "--record", "r.json", "--csv", "mine.csv"];
    expectRefusal(gridlings(args, { cwd }), "mine.csv: it already exists");
    expect([read(cwd, "mine.csv"), existsSync(join(cwd, "r.json"))]).toEqual(["my work", false]);
    gridlings([...args, "--force"], { cwd });
    expect(read(cwd, "mine.csv")).toMatch(/^step,/);
  });

  test("a mistyped agent leaves the files as they were", () => {
    const cwd = folder({ "r.json": "mine" });
    gridlings("run cave --agent bets --record r.json --csv m.csv --force".split(" "), { cwd });
    expect([read(cwd, "r.json"), existsSync(join(cwd, "m.csv"))]).toEqual(["mine", false]);
  });

  test("a brain that is taken but not chosen is pointed out", () => {
    const args = ["run", "bots", "--steps", "1", "--code", "examples/bots/picky.ts"];
    expect(gridlings(args).stderr).toContain("still classic: to use yours, add --agent Picky");
    expect(gridlings([...args, "--agent", "Picky"]).stderr).not.toContain("still classic");
  });

  test("a world's flag may come before its name", () => {
    expect(json(["run", "--size", "4", "cave", "--steps", "0"]).rows).toHaveLength(4);
  });

  test.each([
    ["run bots", '{\n"brain": "nope" }', 's.json:2: unknown kind "nope"'],
    ["check bots", '{\n"brain": "nope" }', 's.json:2: unknown kind "nope"'],
    ["play cave", '{ "rooms": ["...",\n".P.",\n"..."] }', 's.json:2: row 2 of rooms has "P"'],
    ["run bots --agent nope", '{ "brain": "best" }', 'error: unknown kind "nope"'],
    ["run bots", read(ROOT, "tests/data/formats/recording-1/bots.json"), "this is a recording"],
    ["run bots", `{${" ".repeat(20_000)}}`, "blanks in a row"],
  ])("%s names the fault in scenario %#", (args, text, message) => {
    const cwd = folder({ "s.json": text });
    expectRefusal(gridlings([...args.split(" "), "s.json"], { cwd }), message);
  });

  test.each([
    [["run", "bots", "--brain", "classic", "--agent", "best"], "give only one"],
    [["run", "bots", "--csv", "-"], "not a file to write"],
    [["run", "chess"], 'unknown world "chess"'],
    [["run"], "name the world first"],
    [["run", "cave"], "needs --agent"],
    [["run", "cave", "--agent", "nobody"], "nobody"],
    [["run", "cave", "--colour", "red"], "unknown option"],
    [["run", "cave", "missing.json"], "missing.json: no such file"],
    [["run", "cave", "--agent", "random", "--gif", "x.gif"], "--gif draws simulations"],
    [["run", "bots", "--seed", "-1"], "--seed must be a whole number"],
    [["run", "bots", "--blocks", "5000"], "blocks"],
    [["run", "bacteria", "--width", "1e9"], "width must be a whole number"],
    [["run", "wumpus", "--arrows", "-1"], "arrows must be a whole number"],
    [["run", "wumpus", "--pits", "15", "--bats", "15"], "caves"],
    [["dance"], "unknown command"],
  ])("%j is refused", (args, message) => {
    expectRefusal(gridlings(args), message);
  });
});

describe("run --actions", () => {
  const run = (text) =>
    gridlings(["run", "cave", "--seed", "1", "--size", "9", "--actions", "a.txt", "--json"], {
      cwd: folder({ "a.txt": text }),
    });

  test.each([
    "\ufeffn\r\n\r\ne\r\n",
    "action\nN\nE",
    "# my plan\n N \n\tE\n",
    '"N";;\n;;\n"E";;\n',
    "N\rE\r",
    "N  # away from the wall\nE",
  ])("%j is the same as a clean list", (text) => {
    expect(run(text).stdout).toBe(run("N\nE\n").stdout);
    expect(JSON.parse(run(text).stdout).steps).toBe(2);
  });

  test("an illegal action is named with its line", () => {
    expectRefusal(run("N\n\nW\n"), 'a.txt:3: "W" was refused');
  });

  test("a list past a limit is refused", () => {
    expectRefusal(run("N\n".repeat(3_000_000)), "longer than the limit of 2000000 lines");
    expectRefusal(run(`N\n${"E ".repeat(9999)}`), "a.txt:2: the line is too long");
  });
});

describe("replay", () => {
  function recorded(args, files = {}) {
    const cwd = folder(files);
    return { cwd, result: json(["run", ...args, "--seed", "2", "--record", "r.json"], cwd) };
  }

  test.each([[["bots", "--steps", "20"]], [["cave", "--agent", "random"]]])(
    "%j comes out the same",
    (args) => {
      const { cwd, result } = recorded(args);
      expect(json(["replay", "r.json"], cwd)).toEqual(result);
    },
  );

  test("a wrong parameter in a recording is named with its line", () => {
    const sample = read(ROOT, "tests/data/formats/recording-1/wumpus.json");
    const cwd = folder({ "r.json": sample.replace('"arrows":5', '"arrows":-5') });
    expectRefusal(gridlings(["replay", "r.json"], { cwd }), "r.json:7: arrows must be");
  });

  test("a replay that diverges names the step, and exits with 1", () => {
    const { cwd } = recorded(["w.ts", "--steps", "5"], {
      "w.ts": counter("if (state.count++ === 2) state.count = Math.random();"),
    });
    const { status, stderr } = gridlings(["replay", "r.json", "--world", "w.ts"], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/step 3.*Math\.random/)]);
  });

  test("a user's world or code must be named again", () => {
    const own = recorded(["w.ts", "--steps", "1"], { "w.ts": counter("") });
    expectRefusal(gridlings(["replay", "r.json"], own), "--world");
    const code =
      'import { Bacterium } from "gridlings/bacteria"; export class Eater extends Bacterium {}';
    const { cwd, result } = recorded(["bacteria", "--code", "e.ts", "--steps", "3"], {
      "e.ts": code,
    });
    expectRefusal(gridlings(["replay", "r.json"], { cwd }), "your own Eater");
    expect(json(["replay", "r.json", "--code", "e.ts"], cwd)).toEqual(result);
  });
});

describe("a user's world", () => {
  test("a module that is not a world is refused", () => {
    const cwd = folder({
      "a.ts": "export default 3;",
      "b.ts": counter("").replace("raster", "Raster"),
    });
    expectRefusal(gridlings(["run", "a.ts"], { cwd }), "a.ts is not a world");
    expectRefusal(
      gridlings(["run", "b.ts"], { cwd }),
      'b.ts:2: the simulation "counter" needs raster',
    );
  });

  test("a throw gives the file, the line and the step, and the recording so far is kept", () => {
    const cwd = folder({ "w.ts": counter('if (++state.count === 4) throw new Error("boom");') });
    const result = gridlings(["run", "w.ts", "--seed", "1", "--record", "r.json"], { cwd });
    expectRefusal(result, "w.ts:6: at step 4: boom");
    expect(json(["replay", "r.json", "--world", "w.ts"], cwd).metrics).toEqual({ count: 3 });
  });

  test("its prints do not spoil --json", () => {
    const cwd = folder({ "w.ts": counter('console.log("hello");') });
    const { stdout, stderr } = gridlings(["run", "w.ts", "--steps", "1", "--json"], { cwd });
    expect([JSON.parse(stdout).steps, stderr]).toEqual([1, expect.stringContaining("hello")]);
  });

  test("Ctrl-C stops an endless loop, and leaves a recording that opens", async () => {
    const cwd = folder({ "w.ts": counter("while (state.count === 3);\n state.count++;") });
    const child = spawn(process.execPath, [CLI, "run", "w.ts", "--record", "r.json"], { cwd });
    await vi.waitFor(() => expect(read(cwd, "r.json")).toContain("checksums"), 30_000);
    child.kill("SIGINT");
    await once(child, "exit");
    expect(gridlings(["replay", "r.json", "--world", "w.ts"], { cwd }).status).toBe(0);
  });

  test("check runs the contract test", () => {
    const cwd = folder({
      "good.ts": counter("state.count++;"),
      "bad.ts": counter("state.count = Math.random();"),
    });
    expect(gridlings(["check", "good.ts"], { cwd }).status).toBe(0);
    expect(gridlings(["check", "bad.ts"], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("Math.random"),
    });
  });
});
