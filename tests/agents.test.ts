import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { available, gridlings, ROOT } from "./support/cli.ts";
import { lab, PATIENT } from "./support/lab.ts";
import { isRunning } from "./support/processes.ts";

const PROGRAM = `exec:"${process.execPath}" agent.cjs`;
const hasPython = available(spawnSync("python3", ["-V"]).status === 0, "Python 3, as python3");

/** A program that runs `onTurn` for each turn, and `onOther` for the other messages. */
function program(onTurn: string, onOther = "") {
  return `const fs = require("node:fs");
const say = (text) => fs.writeSync(1, text);
let episode;
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  episode = message.episode ?? episode;
  if (message.type === "turn") { ${onTurn} } else { ${onOther} }
});`;
}

/** Plays four episodes, and returns the command's result with each episode's error. */
function compare(agent: string, files: Record<string, string>, ...flags: string[]) {
  const { run, rows, read } = lab(files);
  const line = "compare coin.ts --episodes 4 --workers 1 --json --out r.csv --agent";
  const result = run(line, agent, ...flags);
  return { ...result, read, errors: rows("r.csv").map((row) => row.error) };
}

describe("a module", () => {
  test.each([
    ["a maker", "export default () => ({ choose: (_, actions) => actions[0] })"],
    ["a class", "export default class { choose = () => 'heads' }"],
    ["an object", "export default { async choose() { return 'heads' } }"],
    ["a bare function", "export default (seen, actions) => actions.shift()"],
    ["a named function", "export function choose() { return 'heads' }"],
  ])("may export %s", (_, source) => {
    expect(compare("a.ts", { "a.ts": source }).errors).toEqual(["", "", "", ""]);
  });

  test.each([
    ["export const x = 1", "a.ts exports no agent"],
    ["\nnothing()", "a.ts:2: nothing is not defined"],
    ["process.exit(0)", "exited with status 0 while loading"],
  ])("that can't be loaded is wrong input: %s", (source, cause) => {
    const { run } = lab({ "a.ts": source });
    for (const line of ["compare coin.ts --agents a.ts", "run coin.ts --agent a.ts"]) {
      expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    }
  });

  test.each([
    ["throw new Error('oops')", "the agent threw: oops (a.ts:3)"],
    ["for (;;);", "the agent took longer than 1 s"],
    ["return new Promise(() => {})", "the agent took longer than 1 s"],
    ["process.exit(4)", "the agent exited with status 4"],
    ["return 7", "the agent answered 7, which is not an action"],
    [
      "return 'edge'",
      'the agent answered "edge": "edge" is not a legal action: choose heads or tails.',
    ],
  ])("that does `%s` loses that episode alone", (fault, error) => {
    const source = `let episodes = 0;
export default () => { const bad = ++episodes === 3; return { choose() {
  if (bad) { ${fault} }
  return "heads" } } }`;
    const { errors, stdout } = compare("a.ts", { "a.ts": source }, "--agent-timeout", "1");
    expect(errors).toEqual(["", "", error, ""]);
    const [{ wins, losses, errors: count }] = JSON.parse(stdout);
    expect([wins + losses, count]).toEqual([3, 1]);
  });

  test("is waited for when its `end` is async, and a throw there is that episode's error", () => {
    const source = `import { appendFile } from "node:fs/promises";
let episodes = 0;
export default () => ({ choose: () => "heads", async end() {
  await appendFile("log", "x");
  if (++episodes === 2) throw new Error("oops");
} })`;
    const { errors, read } = compare("a.ts", { "a.ts": source });
    expect(errors).toEqual(["", "the agent threw: oops (a.ts:5)", "", ""]);
    expect(read("log")).toBe("xxxx");
  });

  test.each([
    ["export default async () => ({ choose: () => 'heads' })", "made a promise, not an agent"],
    ["export default (seen) => 'heads'", "no object with a choose method. The smallest agent is"],
  ])("in a form that is nearly right is told so: %s", (source, cause) => {
    expect(compare("a.ts", { "a.ts": source }).errors[0]).toContain(cause);
  });

  test("that crashes between two turns ends `run` with that cause", () => {
    const { run } = lab({
      "a.ts": "export default (a, b) => (Promise.reject(new Error('stray')), 'heads')",
    });
    expect(run("run coin.ts --flips 99 --agent a.ts").stderr).toContain("crashed: a.ts:1: stray");
  });

  test("that eats memory is stopped", () => {
    const source =
      "export default (seen, _) => { for (seen = []; ; ) seen.push(Array(1e5).fill(0)) }";
    const flags = ["--memory", "48", "--episodes", "1", "--agent-timeout", "60"];
    expect(compare("a.ts", { "a.ts": source }, ...flags).errors).toEqual([
      "the agent ran out of memory",
    ]);
  });

  test("prints to standard error, and can't drive the terminal", () => {
    const source = "export default (_, actions) => (console.log('\\x1b[2Jhello'), actions[0])";
    const { run } = lab({ "a.ts": source });
    for (const line of ["compare coin.ts --episodes 2 --agents", "run coin.ts --agent"]) {
      const { stdout, stderr } = run(`${line} a.ts --json`);
      expect(() => JSON.parse(stdout)).not.toThrow();
      expect(stderr).toContain("\\u001b[2Jhello");
    }
  });

  test("that hangs or throws ends `run` with the cause", () => {
    const { run } = lab({
      "loop.ts": "export default (a, b) => { for (;;); }",
      "slip.ts": "export default (a, b) =>\n  a.missing.key",
    });
    expect(run("run coin.ts --agent loop.ts --agent-timeout 0.2").stderr).toContain(
      "longer than 0.2 s",
    );
    expect(run("run coin.ts --agent slip.ts").stderr).toContain("slip.ts:2");
  });
});

describe("a program", () => {
  test("is started once, and hears each episode's start, turns and end", () => {
    const log = "fs.appendFileSync('log', process.pid + ' ' + line + '\\n');";
    const { read } = compare(PROGRAM, { "agent.cjs": program(`${log} say("heads\\n")`, log) });
    const lines = read("log").trim().split("\n");
    const messages = lines.map((line) => JSON.parse(line.replace(/^\d+/, "")));
    expect(new Set(lines.map((line) => line.split(" ")[0])).size).toBe(1);
    expect(messages).toHaveLength(20);
    expect(messages.slice(15, 17)).toEqual([
      {
        type: "start",
        episode: 3,
        params: { flips: 3, label: "" },
        agentSeed: expect.any(Number),
        seat: 0,
      },
      { type: "turn", observation: { left: 3 }, actions: ["heads", "tails"] },
    ]);
    expect(messages[19]).toMatchObject({
      type: "end",
      outcome: {},
      metrics: { right: expect.any(Number) },
    });
  });

  test.each([
    ["CRLF", 'say("heads\\r\\n")'],
    ["a byte order mark", 'say("\\ufeffheads\\n")'],
    ["blank lines and spaces", 'say("\\n  HEADS \\n\\n")'],
    ["JSON's quotes", "say('\"heads\"\\n')"],
    ["a line in two parts", 'say("he"); setTimeout(say, 5, "ads\\n")'],
  ])("may answer with %s", (_, onTurn) => {
    expect(compare(PROGRAM, { "agent.cjs": program(onTurn) }).errors).toEqual(["", "", "", ""]);
  });

  test.each([
    ["for (;;);", "took longer than 1 s"],
    ["throw new RangeError('oops')", "exited with status 1: RangeError: oops"],
    ["process.exit(0)", "exited with status 0: it must go on reading"],
    ["return say('edge\\n')", 'answered "edge"'],
    ["return say('heads\\ntails\\n')", 'wrote "heads" and then "tails"'],
    ["return say('heads')", 'wrote "heads", but did not end the line'],
    ["return say('\\n')", "wrote only an empty line"],
    ["for (;;) say('x'.repeat(999))", "wrote a line of more than 65536 characters"],
  ])("that does `%s` loses that episode alone", (fault, cause) => {
    const source = program(`if (episode === 1) { ${fault} } say("heads\\n")`);
    const { errors } = compare(PROGRAM, { "agent.cjs": source }, "--agent-timeout", "1");
    expect(errors).toEqual(["", expect.stringContaining(cause), "", ""]);
  });

  test("gets the same numbers and errors, whichever worker has the episode", () => {
    const source = program('if (episode !== 1) say("heads\\n")');
    const flags = ["--agent-timeout", "1", "--startup-timeout", "3"];
    const [one, two] = ["1", "2"].map((workers) =>
      compare(PROGRAM, { "agent.cjs": source }, ...flags, "--seed", "70", "--workers", workers),
    );
    expect(one.errors).toEqual(["", expect.stringContaining("over its first turn"), "", ""]);
    expect(two.read("r.csv")).toBe(one.read("r.csv"));
  });

  // Only waiting shows this fault, and a machine that stalls can outlast the wait.
  test("that fails on `end` loses that episode, not the next", { retry: 3 }, () => {
    const source = program('say("heads\\n")', 'if (message.type === "end") say("Game over\\n")');
    const { errors } = compare(PROGRAM, { "agent.cjs": source }, "--episodes", "2");
    expect(errors).toEqual(Array(2).fill(expect.stringContaining('and then "Game over"')));
  });

  test("that answers more than its turns never gets a result", () => {
    const source = program('say("heads\\n")', 'say("tails\\n")');
    const { errors } = compare(PROGRAM, { "agent.cjs": source });
    expect(errors).toEqual(Array(4).fill(expect.stringContaining("one line")));
  });

  test("that answers a later turn twice shifts no other episode", () => {
    const answer = "say(message.actions[message.observation.left % 2] + '\\n');";
    const play = (onTurn: string) =>
      compare(PROGRAM, { "agent.cjs": program(onTurn) }, "--episodes", "8");
    const clean = play(answer).read("r.csv").split("\n");
    const { read, errors } = play(`${answer} if (episode === 5) { ${answer} }`);
    expect(errors[5]).toContain("one line");
    expect(read("r.csv").split("\n").toSpliced(6, 1)).toEqual(clean.toSpliced(6, 1));
  });

  test("may say goodbye when its input ends", () => {
    const source = `${program('say("heads\\n")')}process.stdin.on("end", () => say("bye\\n"))`;
    expect(compare(PROGRAM, { "agent.cjs": source })).toMatchObject({ status: 0, stderr: "bye\n" });
  });

  test("has longer to start than to decide", () => {
    const slow = `for (const due = Date.now() + 1500; Date.now() < due; );${program('say("heads\\n")')}`;
    const { run } = lab({ "agent.cjs": slow });
    const line = "run coin.ts --agent-timeout 0.5 --agent";
    expect(run(line, PROGRAM).status).toBe(0);
    expect(run(line, PROGRAM, "--startup-timeout", "0.1").stderr).toContain("does it flush");
  });

  test.runIf(process.platform !== "win32")("that does not exist is wrong input", () => {
    const { status, stderr } = compare("exec:pyhton3 agent.py", {});
    expect([status, stderr]).toEqual([2, expect.stringContaining('no program "pyhton3"')]);
    expect(compare("exec:a.py", { "a.py": "" }).stderr).toContain('write "exec:python3 a.py"');
    expect(compare("mine", { mine: "" }).stderr).toContain('write "exec:./mine"');
  });

  test("does not outlive a sweep that is killed", async () => {
    const { start, read } = lab({
      "agent.cjs": program("fs.writeFileSync('pid', String(process.pid)); for (;;);"),
    });
    const { child } = start("compare coin.ts --workers 1 --agent-timeout 99 --agent", PROGRAM);
    await expect.poll(() => read("pid"), PATIENT).not.toBe("");
    child.kill("SIGKILL");
    await expect.poll(() => isRunning(Number(read("pid"))), PATIENT).toBe(false);
  });

  test.runIf(hasPython)("in Python need not flush, and its faults name their line", () => {
    const source = `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    1 / (message.get("episode") != 2)
    if message["type"] == "turn": print("heads")`;
    expect(compare("exec:python3 a.py", { "a.py": source }).errors).toEqual([
      "",
      "",
      "the agent exited with status 1: a.py:4: ZeroDivisionError: division by zero",
      "",
    ]);
  });
});

describe("the examples", () => {
  function expectToBeatRandom(world: string, agent: string) {
    const args = ["compare", world, "--agents", `random,${agent}`, "--episodes", "300", "--json"];
    const [, result] = JSON.parse(gridlings(args, { cwd: join(ROOT, "examples/agents") }).stdout);
    expect(result).toMatchObject({ errors: 0, unfinished: 0 });
    expect(result.difference.low).toBeGreaterThan(0.1);
  }

  test("careful.ts beats random play", () => expectToBeatRandom("wumpus", "careful.ts"));

  test.runIf(hasPython)("sprinter.py beats random play", () =>
    expectToBeatRandom("cave", "exec:python3 sprinter.py"),
  );
});
