// Worlds and species in users' files, through the built command.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, gridlings, ROOT } from "./support/cli.ts";

const example = (name) => join(ROOT, "examples", name);

function json(args, cwd = ROOT) {
  const { status, stdout, stderr } = gridlings([...args, "--json"], { cwd });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe.each([
  ["schelling.ts", ["--size", "12"], [], "\n\n"],
  ["wolves-and-sheep.ts", ["--size", "12", "--sheep", "20", "--wolves", "5"], [], "\n\n"],
  ["minesweeper.ts", ["--mines", "9"], ["--agent", "random"], "junk\na1\nundo\nb2\n"],
])("%s, by its path from another folder", (name, flags, agent, input) => {
  const common = [example(name), ...flags, "--seed", "3", "--record", "r.json"];
  const replay = (cwd) => json(["replay", "r.json", "--world", example(name)], cwd);

  test("runs and replays", () => {
    const cwd = folder();
    const result = json(["run", ...common, ...agent], cwd);
    expect(result.steps).toBeGreaterThan(0);
    expect(replay(cwd)).toEqual(result);
  });

  test("plays, and the replay shows the board that was played", () => {
    const cwd = folder();
    const { status, stdout } = gridlings(["play", ...common], { cwd, input });
    const { steps, rows } = replay(cwd);
    expect([status, steps]).toEqual([0, agent.length > 0 ? 1 : 2]);
    for (const row of rows) expect(stdout).toContain(row.trimEnd());
  });
});

test("the example species run with --code, and replay", () => {
  const [cwd, code] = [folder(), ["--code", example("wanderers.ts")]];
  const flags = "--scatter Wanderer=8,Hoarder=3 --steps 12 --seed 1 --record r.json".split(" ");
  const result = json(["run", "bacteria", ...code, ...flags], cwd);
  expect(result.metrics.Hoarder).toBeGreaterThan(3);
  expect(result.rows.join("").match(/w/g)).toHaveLength(result.metrics.Wanderer);
  expect(json(["replay", "r.json", ...code], cwd)).toEqual(result);
});

test.each([
  ['static symbol = "ab";', "Odd.symbol must be one character"],
  ["update() { this.consume(9); }", "s.ts:3: at step 1: can't consume 9"],
  ['update() { throw "oops"; }', "at step 1: oops"],
])("a species with %s is wrong input", (body, message) => {
  const source = `import { Bacterium } from "gridlings/bacteria";
    export class Odd extends Bacterium {
      ${body}
    }`;
  const args = "run bacteria --code s.ts --scatter Odd=1 --seed 1 --record r.json".split(" ");
  const { status, stderr } = gridlings(args, { cwd: folder({ "s.ts": source }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain("fault in Gridlings");
});

describe("a faulty world is named, with its line and the step", () => {
  const SIMULATION = `step(s) { s.n++; }, raster: () => ({ width: 1, height: 1, cells: new Uint8Array(1), palette: [{ symbol: "x", colour: "red", label: "x" }] })`;
  const GAME = `act(s) { s.n++; }, actions: () => ["a"], outcome: () => null, picture: () => ["x"]`;

  function run(type, member) {
    const source = `import { ${type} } from "gridlings";
      export default ${type}({ name: "t", stepLimit: 5, start: () => ({ n: 0 }),
        ${type === "game" ? GAME : SIMULATION},
        ${member}
      });`;
    const cwd = folder({ "w.ts": source });
    const agent = type === "game" ? ["--agent", "random"] : [];
    const args = ["run", "w.ts", "--seed", "1", "--record", "r.json", ...agent];
    return { cwd, ...gridlings(args, { cwd }) };
  }

  test.each([
    ["simulation", 'step(s) { if (++s.n === 3) throw "boom"; }', "w.ts:2: at step 3: boom"],
    ["simulation", "metrics: (s) => ({ n: s.n < 3 ? 0 : s.a.b })", "w.ts:4: at step 3: Cannot"],
    ["simulation", "status: (s) => s.a.b", "w.ts:4: at step 5: Cannot"],
    ["simulation", "raster() {}", "w.ts:2: while setting up: raster must return"],
    ["simulation", "start() {}", "w.ts:2: while setting up: start must return"],
    ["simulation", "async step() { throw 1; }", "w.ts:2: at step 1: step can't be async"],
    ["simulation", "outcome: (s) => s.n > 2", "w.ts:2: at step 3: outcome must return"],
    ["simulation", "schema: { size: 5 }", "w.ts:2: schema.size must be like"],
    ["game", 'actions: (s) => (s.n < 2 ? ["a"] : [])', "w.ts:2: at step 2: actions must return"],
    ["game", 'picture: () => "x"', "w.ts:2: while setting up: picture must return"],
  ])("a %s with %s", (type, member, message) => {
    const { status, stderr } = run(type, member);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`error: ${message}`)]);
    expect(stderr.trim().split("\n")).toHaveLength(1);
  });

  test("the recording ends before the step whose metrics threw", () => {
    const { cwd } = run("simulation", "metrics: (s) => ({ n: s.n < 3 ? s.n : s.a.b })");
    expect(JSON.parse(readFileSync(join(cwd, "r.json"), "utf8")).steps).toBe(2);
    expect(json(["replay", "r.json", "--world", "w.ts"], cwd).metrics).toEqual({ n: 2 });
  });

  test("a game may ask itself whether any action is left", () => {
    const members = `actions: (s) => (s.n < 2 ? ["a"] : []),
      outcome(s) { return this.actions(s).length === 0 && { result: "won", reason: "Done." }; }`;
    expect(run("game", members)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching("Done."),
    });
  });
});
