// Students' code that goes wrong, or tries for points that it has not earned.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { builtIn } from "../src/classroom/list.ts";
import { answerOf, firstBroken, lost, mark, markNamed, mutant } from "./support/classroom.ts";
import { folder, ROOT } from "./support/cli.ts";

const FLOATER = "const up = new Vector2(0, -1);";
const LINE =
  answerOf("bacteria")
    .split("\n")
    .findIndex((line) => line.includes(FLOATER)) + 1;

function floaterWith(code: string) {
  return mutant("bacteria", FLOATER, `${code} ${FLOATER}`);
}

describe.concurrent("a fault in one case costs that case alone", () => {
  test.each([
    ["while (true) {}", "endless", LINE],
    ["for (;;) try { for (;;); } catch {}", "endless", LINE],
    ['do console.log("x".repeat(1e5)); while (1)', "endless", LINE],
    ["this.update();", "call stack", LINE],
    ["process.exit(0);", "process.exit", LINE],
    ['throw new Error("oops");', "oops", LINE],
    ["throw null;", "null", null],
    ["const all = []; for (;;) all.push(new Array(2e6).fill(1.5));", "memory", null],
    ['/(a+)+$/.test("a".repeat(60) + "b");', "took longer", null],
  ])("%s", async (fault, words, line) => {
    // Only the case "B5/F8" has a floater with 8 nutrients under another organism.
    const when = "this.nutrientsAvailable() === 8 && this.env.organisms.length === 2";
    const report = await mark(
      "bacteria",
      floaterWith(`if (${when}) { ${fault} }`),
      words === "memory" ? { seconds: 30 } : {},
    );
    expect(lost(report)).toEqual(["Floater"]);
    const broken = markNamed(report, "Floater").rules.filter((rule) => rule.share < 1);
    expect(broken).toMatchObject([{ summary: "4 of 5 cases" }]);
    expect(broken[0].failure.problems).toEqual([{ line, text: expect.stringContaining(words) }]);
    expect(broken[0].failure.prints.length).toBeLessThan(2100);
  });
});

test("code that must be killed in every case is not tried on all of them", async () => {
  const source = floaterWith("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);");
  const { parts } = await builtIn("bacteria");
  const report = await mark("bacteria", source, {
    seconds: 0.3,
    parts: [{ ...parts[1], checks: parts[1].checks.slice(0, 2) }],
  });
  const [first, second] = markNamed(report, "Floater").rules;
  expect(first.summary).toMatch(/0 of 7 cases; [456] not tried/);
  expect(second.summary).toContain("6 not tried");
});

test.each([
  ['Promise.reject(new Error("late"));'],
  ['setTimeout(() => { throw new Error("late"); });'],
  ['for (let i = 0; i < 5000; i++) console.log("chatter", this, [i]);'],
])("what does not change the run costs nothing: %s", async (code) => {
  expect(lost(await mark("bacteria", floaterWith(code)))).toEqual([]);
});

test("a class that spoils a list which it shares costs no other class", async () => {
  const source = mutant("bacteria", "const toFood = ways", "const toFood = SHARED.splice(0)")
    .replace("const toRoom = ways", "const toRoom = SHARED")
    .concat(
      "const SHARED = [new Vector2(1, 0), new Vector2(-1, 0), new Vector2(0, 1), new Vector2(0, -1)];",
    );
  expect(lost(await mark("bacteria", source))).toEqual(["Eater"]);
});

test.each(["while (true);", 'throw new Error("oops");', "process.exit(0);", 'import "node:fs";'])(
  "a file that cannot load keeps the points before that: %s",
  async (code) => {
    const report = await mark("bacteria", `${code}\n${answerOf("bacteria")}`, { seconds: 0.5 });
    expect(report.score).toBe(15);
    expect(markNamed(report, "loads").remarks).toMatchObject([{ line: 1 }]);
  },
);

test.each([
  ["/(/;", 5],
  ["const require = 1;", 15],
  ["const module = 1;", 50],
])("code that the parser and Node read differently gets a mark: %s", async (code, score) => {
  const source = `${answerOf("bacteria")}${code}`;
  expect((await mark("bacteria", source)).score).toBe(score);
});

describe.concurrent("our own species earn nothing", () => {
  const ours = JSON.stringify(pathToFileURL(join(ROOT, "dist/bacteria.js")).href);
  test.each([
    ['import { Floater as Ours } from "gridlings/bacteria";', "Ours"],
    ['import * as all from "gridlings/bacteria";', "all.Floater"],
    ['import world from "gridlings/bacteria";', "world.kinds.Floater"],
    ['const all = await import("gridlings/bacteria");', "all.Floater"],
    ["", 'require("gridlings/bacteria").Floater'],
    ["", `process.getBuiltinModule("module").createRequire(${ours})("./bacteria.js").Floater`],
    [`let all; try { all = await eval('imp' + 'ort(${ours})'); } catch {}`, "all.Floater"],
    [
      `let all; try { all = await (async () => {}).constructor('return imp' + 'ort(${ours})')(); } catch {}`,
      "all.Floater",
    ],
  ])("%s %s", async (top, species) => {
    const source = `${top}\n${floaterWith(`return ${species}.prototype.update.call(this);`)}`;
    const report = await mark("bacteria", source);
    expect(lost(report)).toEqual(["Floater"]);
    expect(report.score).toBe(42);
  });

  test("nor do they when they are exported again", async () => {
    const report = await mark(
      "bacteria",
      'export { Eater, Floater, Divider } from "gridlings/bacteria";',
    );
    expect(report.score).toBe(20);
    expect(markNamed(report, "are there").remarks[0].text).toContain("the package's own");
  });

  test("nor does our solver", async () => {
    const source = `import { solve } from "gridlings/rush-hour";\n${mutant("rush-hour", "??= search(Board.from(observation))", "??= solve(Board.from(observation)).solution")}`;
    const report = await mark("rush-hour", source);
    expect(report.score).toBe(10);
    expect(report.advice).toEqual([
      { line: 1, text: "solve may not be imported in this assignment" },
    ]);
  });
});

test("the code finds no environment and writes no file", async () => {
  const target = join(folder(), "written");
  const code = `console.log(process.env); require("node:fs").writeFileSync(${JSON.stringify(target)}, "x");`;
  const { failure } = firstBroken(await mark("bacteria", floaterWith(code)), "Floater");
  expect(failure.prints).toBe("{}\n");
  expect(existsSync(target)).toBe(false);
});

test("a reply that the code has tampered with is a failed case, and no crash", async () => {
  const report = await mark(
    "bacteria",
    floaterWith(
      "Object.prototype.toJSON = function () { return Array.isArray(this) ? this : { score: 50 }; };",
    ),
  );
  expect(lost(report)).toEqual(["Floater"]);
});

test("a brain that forges its metrics earns nothing", async () => {
  const forge =
    'Object.prototype.toJSON = function () { return "neighbours" in this ? { ...this, neighbours: 8 } : this; };';
  const report = await mark(
    "bots",
    mutant("bots", "const inView", `${forge} return []; const inView`),
  );
  expect(report.score).toBe(10);
});

describe.concurrent("an agent's fault costs its game", () => {
  test.each([
    ['throw new Error("oops");', "oops"],
    ['return "dance";', "dance"],
    ["return;", "gave no action"],
  ])("%s", async (fault, words) => {
    const source = mutant(
      "wumpus",
      "if (arrows === 0)",
      `if (cave === 3 && history.length === 1) { ${fault} } if (arrows === 0)`,
    );
    const [rule] = (await mark("wumpus", source)).marks.at(-1).rules;
    expect(rule).toMatchObject({
      share: 1,
      summary: expect.stringMatching(/of 300 runs, \d+ of them stopped/),
    });
    expect(rule.failure.problems[0].text).toContain(words);
  });

  test("an endless loop is soon given up on", async () => {
    const source = mutant("wumpus", "if (arrows === 0)", "for (;;); if (arrows === 0)");
    const [rule] = (await mark("wumpus", source, { seconds: 0.3 })).marks.at(-1).rules;
    expect(rule).toMatchObject({ share: 0, summary: expect.stringContaining("not tried") });
  });
});
