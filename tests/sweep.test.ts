import { appendFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { filesOfCommand } from "../src/node/sweep/fingerprint.ts";
import { gridlings } from "./support/cli.ts";
import { COIN, lab, PATIENT, stallingAgent } from "./support/lab.ts";

const SMALL = { world: "coin.ts", vary: { flips: [1, 2] }, agents: ["random", "a.ts"], seeds: 50 };
const HEADS = 'export default () => ({ choose: () => "heads" })';
const SWEEP = "sweep e.json --out r.csv";

function expectRefusal(result, cause: string) {
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
}

describe("a sweep", () => {
  test("writes a row for each run, in order, that `run` repeats", () => {
    const experiment = { world: "cave", params: { monster: "random" }, vary: { size: [4, 5] } };
    const { run, read, rows } = lab({
      "e.json": { ...experiment, agents: ["random", "dodger"], seeds: 3 },
    });
    expect(run(SWEEP).stdout).toMatch(
      /^size +agent +runs +win rate +difference +errors +unfinished/,
    );
    expect(read("r.csv").split("\n")[0]).toBe("size,agent,seed,steps,result,health,moves,error");
    const keys = rows("r.csv").map(({ size, agent, seed }) => `${size}${agent[0]}${seed}`);
    expect(keys.join(" ")).toBe("4r0 4r1 4r2 4d0 4d1 4d2 5r0 5r1 5r2 5d0 5d1 5d2");
    for (const row of [rows("r.csv")[2], rows("r.csv")[10]]) {
      const line = `run cave --monster random --size ${row.size} --seed ${row.seed} --agent ${row.agent}`;
      const { steps, outcome, metrics } = JSON.parse(run(`${line} --json`).stdout);
      expect([steps, outcome.result, metrics.health]).toEqual([
        +row.steps,
        row.result,
        +row.health,
      ]);
    }
  });

  test("writes the same bytes with any number of workers, from any folder", () => {
    const { run, read, path } = lab({ "e.json": SMALL, "a.ts": HEADS });
    run(`${SWEEP} --workers 1`);
    gridlings(["sweep", path("e.json"), "--out", path("other.csv"), "--workers", "3"]);
    expect(read("r.csv").split("\n")).toHaveLength(202);
    expect(read("other.csv")).toBe(read("r.csv"));
    expect(read("other.csv.meta.json")).toBe(read("r.csv.meta.json"));
  });

  test("starts each run from the same parameters, though the world changes them", () => {
    const { run, rows } = lab({
      "e.json": { world: "w.ts", seeds: 3 },
      "w.ts": COIN.replace("left: params.flips", "left: params.flips++"),
    });
    run(`${SWEEP} --workers 1`);
    expect(rows("r.csv").map((row) => row.steps)).toEqual(["3", "3", "3"]);
  });

  test("gives a simulation's agents to the parameter that chooses them", () => {
    const experiment = {
      world: "bots",
      agents: ["classic", "Idle"],
      code: "idle.ts",
      seeds: 2,
      steps: 50,
    };
    const { run, rows } = lab({
      "e.json": experiment,
      "idle.ts":
        'import { Brain } from "gridlings/bots"; export class Idle extends Brain { decide() { return [] } }',
    });
    const [, idle] = JSON.parse(run(`${SWEEP} --json --metric carried`).stdout);
    expect(idle).toMatchObject({ unfinished: 2, winRate: null, difference: { of: "carried" } });
    expect(idle.metrics.carried.mean).toBe(0);
    expect(Number(rows("r.csv")[0].carried)).toBeGreaterThan(0);
  });

  test("keeps a spreadsheet from running its words, and renames a metric that clashes", () => {
    const { run, read, rows } = lab({
      "e.json": { world: "w.ts", vary: { label: ["=1+1", 'a,"b"\nc'] }, seeds: 1 },
      "w.ts": COIN.replace("({ right: state.right })", '({ seed: -1, label: 0.5, "@x": NaN })'),
    });
    run(SWEEP);
    expect(read("r.csv")).toMatch(
      /^label,agent,seed,steps,result,metric.seed,metric.label,'@x,error\n/,
    );
    expect(rows("r.csv").map((row) => row.label)).toEqual(["'=1+1", 'a,"b" c']);
    expect(rows("r.csv")[0]).toMatchObject({ "metric.seed": "-1", "'@x": "" });
    expect(run(SWEEP).stderr).toContain("already holds 2 of 2 runs");
  });

  test.each([
    ["throw new Error('cracked')", "the world threw: at step 1: cracked (w.ts:7)"],
    ["for (;;);", "the world took longer than 1 s"],
  ])("loses only the run in which a user's world does `%s`", (fault, error) => {
    const world = COIN.replace("action) {", `action) { if (state.left === 2) { ${fault} }`);
    const { run, rows } = lab({
      "e.json": { world: "w.ts", vary: { flips: [2, 1] }, agents: ["a.ts"], seeds: 1 },
      "w.ts": world,
      "a.ts": HEADS,
    });
    expect(run(`${SWEEP} --step-timeout 1`).stdout).toContain(error);
    expect(rows("r.csv").map((row) => row.error)).toEqual([error, ""]);
  });

  test.each([
    [{ world: "cave" }, "e.json: seeds is missing"],
    [{ world: "caves", seeds: 1 }, 'e.json:2: unknown world "caves"'],
    [
      { world: "cave", seeds: 1, Agents: [] },
      'e.json:4: unknown key "Agents": did you mean "agents"?',
    ],
    [{ world: "cave", seeds: 1, vary: { size: [4, 1] } }, "e.json:7: vary.size[1] must be"],
    [{ world: "cave", seeds: 1, vary: { size: [4, 4] } }, "e.json:7: vary.size lists 4 twice"],
    [{ world: "cave", seeds: 1, agents: ["bets"] }, 'e.json:5: unknown agent "bets"'],
    [{ world: "wumpus", seeds: 1, vary: { pits: [1, 17] } }, 'with {"pits":17}: '],
    [{ world: "bacteria", seeds: 1, agents: ["best"] }, "takes no agents"],
    [{ world: "bots", seeds: 1, agents: ["bets"] }, 'unknown kind "bets"'],
  ])("refuses %j before it writes anything", (experiment, cause) => {
    const { run, path } = lab({ "e.json": experiment });
    expectRefusal(run(SWEEP), cause);
    expect(existsSync(path("r.csv"))).toBe(false);
  });

  test("draws a figure again, but not over one that someone has edited", () => {
    const { run, read, path } = lab({ "e.json": SMALL, "a.ts": HEADS });
    for (const _ of [1, 2]) expect(run(`${SWEEP} --plot f.svg`).status).toBe(0);
    expect(read("f.svg")).toMatch(/^<svg .*>win rate<.*>flips</s);
    writeFileSync(path("f.svg"), read("f.svg").replace("flips", "Flips"));
    expectRefusal(run(`${SWEEP} --plot f.svg`), "f.svg: it already exists");
  });
});

describe("a sweep that was stopped", () => {
  const STALLING = {
    "e.json": { ...SMALL, agents: ["a.ts"] },
    "a.ts": stallingAgent(40),
    hold: "",
  };

  test.each(["SIGKILL", "SIGINT"])("by %s goes on where it was", async (signal) => {
    const { run, start, read, path } = lab(STALLING);
    const { child, ended } = start(`${SWEEP} --agent-timeout 99`);
    await expect.poll(() => read("r.csv").split("\n").length, PATIENT).toBeGreaterThan(5);
    child.kill(signal);
    await ended;
    rmSync(path("hold"));
    const resumed = run(SWEEP);
    expect(resumed.stderr).toMatch(/already holds \d\d? of 100 runs/);
    expect(resumed.stdout).toBe(run("sweep e.json --out whole.csv").stdout);
    expect(read("r.csv")).toBe(read("whole.csv"));
  });

  test("in the middle of a line, or of its header, ends with the same bytes", () => {
    const { run, read, path } = lab({ "e.json": SMALL, "a.ts": HEADS });
    run(SWEEP);
    const whole = read("r.csv");
    for (const length of [0, 9, 1234, whole.length - 1]) {
      writeFileSync(path("r.csv"), whole.slice(0, length));
      run(SWEEP);
      expect(read("r.csv")).toBe(whole);
    }
  });

  test("is the only one that writes its file", async () => {
    const { run, start, read, rows, path } = lab(STALLING);
    const first = start(`${SWEEP} --agent-timeout 99`);
    await expect.poll(() => read("r.csv"), PATIENT).not.toBe("");
    expectRefusal(run(`${SWEEP} --fresh`), "another sweep is writing it");
    rmSync(path("hold"));
    expect((await first.ended).status).toBe(0);
    expect(rows("r.csv")).toHaveLength(100);
    expect(existsSync(path("r.csv.lock"))).toBe(false);
  });

  test("on another machine leaves a lock that is taken over", () => {
    const { run } = lab({ "e.json": SMALL, "a.ts": HEADS, "r.csv.lock": "1 elsewhere id 7\n" });
    expect(run(SWEEP).status).toBe(0);
  });
});

describe("a file is refused and left alone", () => {
  const FILES = {
    "e.json": {
      ...SMALL,
      agents: ["a.ts", `exec:"${process.execPath}" p.cjs log`],
      seeds: 2,
      watch: "weights",
    },
    "a.ts": 'export { default } from "./lib/heads.ts"',
    "lib/heads.ts": HEADS,
    "p.cjs": 'require("./lib/talk.cjs")',
    "lib/talk.cjs": `process.stdin.on("data", (text) => {
      require("node:fs").appendFileSync("log", text);
      if (text.includes('"turn"')) console.log("heads");
    });`,
    weights: "1",
  };

  test("once any code behind it has changed, until --fresh", () => {
    const { run, read, path } = lab(FILES);
    run(SWEEP);
    const before = read("r.csv");
    expect(run(SWEEP).status).toBe(0);
    const changed = ["coin.ts", "lib/heads.ts", "lib/talk.cjs", "weights"];
    for (const name of changed) appendFileSync(path(name), "\n");
    expectRefusal(run(SWEEP), "coin.ts, lib/heads.ts, lib/talk.cjs and weights changed");
    expect(read("r.csv")).toBe(before);
    expect(run(`${SWEEP} --fresh`).status).toBe(0);
  });

  test("when a Python module that is run by its dotted name has changed", () => {
    const { cwd } = lab({ "team/hunter.py": "", "solo/__main__.py": "" });
    expect(filesOfCommand("python3 -m team.hunter", cwd)).toEqual([join("team", "hunter.py")]);
    expect(filesOfCommand("python3 -m solo", cwd)).toEqual([join("solo", "__main__.py")]);
  });

  test("if it is another experiment's, another shard's, edited, or no sweep's at all", () => {
    const { run, read, path } = lab({
      "e.json": SMALL,
      "f.json": { ...SMALL, steps: 1 },
      "a.ts": HEADS,
    });
    run(SWEEP);
    expectRefusal(run("sweep f.json --out r.csv"), "another experiment, with other steps");
    expectRefusal(run(`${SWEEP} --shard 1/2`), "it holds shard 1/1, not 1/2");
    writeFileSync(path("r.csv"), read("r.csv").replace("lost", "won"));
    expectRefusal(run(SWEEP), "it was edited");
    expectRefusal(run("sweep e.json --out a.ts"), "--fresh");
    expectRefusal(run("sweep e.json --out e.json --fresh"), "it is the experiment");
    expect(read("a.ts")).toBe(HEADS);
  });
});
