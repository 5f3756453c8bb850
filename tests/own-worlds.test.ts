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
  ['update() { throw "oops"; }', "s.ts: at step 1: oops"],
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
    ["simulation", 'step(s) { if (++s.n === 3) throw "boom"; }', "w.ts:4: at step 3: boom"],
    ["simulation", "metrics: (s) => ({ n: s.n < 3 ? 0 : s.a.b })", "w.ts:4: at step 3: Cannot"],
    ["simulation", "status: (s) => s.a.b", "w.ts:4: at step 5: Cannot"],
    ["simulation", "raster() {}", "w.ts:4: while setting up: raster must return"],
    ["simulation", "start() {}", "w.ts:4: while setting up: start must return"],
    ["simulation", "async step() { throw 1; }", "w.ts:4: at step 1: step can't be async"],
    ["simulation", "outcome: (s) => s.n > 2", "w.ts:4: at step 3: outcome must return"],
    ["simulation", "schema: { size: 5 }", "w.ts:2: schema.size must be like"],
    [
      "simulation",
      "step: (s) => ({ ...s, n: 1 })",
      "w.ts:4: at step 1: step must change the state",
    ],
    ["simulation", "outcome(s) { s.s = s; return s; }", "w.ts:4: while setting up: outcome must"],
    ["simulation", "step() { Promise.reject(new Error('late')); }", "w.ts:4: late"],
    [
      "simulation",
      "params: {}",
      'w.ts:2: a simulation has no member "params": did you mean "schema"?',
    ],
    ["simulation", 'stepLimit: "5"', "w.ts:2: stepLimit must be a number"],
    ["game", 'actions: (s) => (s.n < 2 ? ["a"] : [])', "w.ts:4: at step 2: actions must return"],
    ["game", 'picture: () => "x"', "w.ts:4: while setting up: picture must return"],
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

describe("a world in another style", () => {
  const PALETTE =
    '[{ symbol: ".", colour: "white", label: "off" }, { symbol: "#", colour: "red", label: "on" }]';

  test("an instance of a class, with cells in a plain list, from a CommonJS file", () => {
    const source = `const { simulation } = require("gridlings");
      class Blinker {
        name = "blinker";
        #palette = ${PALETTE};
        start() { return { cells: [0, 1, 0] }; }
        step(state) { state.cells = state.cells.map((cell) => 1 - cell); }
        raster({ cells }) { return { width: 3, height: 1, cells, palette: this.#palette }; }
      }
      module.exports = simulation(new Blinker());`;
    expect(json(["run", "w.js", "--steps", "1"], folder({ "w.js": source })).rows).toEqual(["#.#"]);
  });

  test("any parameter's name makes a flag, and a settle that only checks may return nothing", () => {
    const source = `import { param, shape, simulation } from "gridlings";
      const [count, flag] = [param(shape.integer(0, 9), 0, ""), param(shape.boolean(), false, "")];
      export default simulation({
        name: "t", schema: { N: count, maxHP: count, wrap: flag, noWrap: flag }, settle() {},
        start: ({ params }) => params, step() {},
        metrics: ({ N, maxHP, wrap, noWrap }) => ({ N, maxHP, wrap: +wrap, noWrap: +noWrap }),
        raster: () => ({ width: 1, height: 1, cells: [0], palette: ${PALETTE} }),
      });`;
    const { metrics } = json(
      "run w.ts --N 3 --max-hp 4 --no-wrap".split(" "),
      folder({ "w.ts": source }),
    );
    expect(metrics).toEqual({ N: 3, maxHP: 4, wrap: 0, noWrap: 1 });
  });

  test("rooms and monsters may declare their symbols in fields", () => {
    const source = `import { Monster as Usual, Room } from "gridlings/cave";
      export class Lava extends Room { symbol = "*"; }
      export class Monster extends Usual { symbol = "W"; }`;
    const args = "run cave --code c.ts --rooms ...,*..,... --monster 3,1 --actions a.txt".split(
      " ",
    );
    const { rows } = json(args, folder({ "c.ts": source, "a.txt": "N\nN" }));
    expect(rows).toEqual(["P??", "*?W", ".??"]);
  });
});

test.each([
  [
    "bots --brain Odd",
    'Odd extends it.Brain {\n decide() { return "step"; } }',
    "c.ts:3: at step 1: Odd.decide must",
  ],
  [
    "bots --brain Odd",
    "Odd extends it.Brain {}",
    "c.ts:2: while setting up: Odd needs a method decide",
  ],
  [
    "cave --agent best",
    "Monster extends it.Monster {\n nextDirection() {} }",
    "c.ts:3: at step 2: Monster.nextDirection needs",
  ],
  [
    "cave --agent best --chances odd=1",
    "Odd extends it.Room { visit(p) { p.position = 3; } }",
    "c.ts: at step ",
  ],
])("run %s, with the class %j, blames the user's file", (args, declaration, message) => {
  const [world] = args.split(" ");
  const cwd = folder({
    "c.ts": `import * as it from "gridlings/${world}";\nexport class ${declaration}`,
  });
  const { status, stderr } = gridlings(`run ${args} --code c.ts --seed 1`.split(" "), { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`error: ${message}`)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
