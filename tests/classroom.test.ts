// The commands new, test, grade and gradescope, as students and teachers use them.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ASSIGNMENTS } from "../src/classroom/list.ts";
import {
  answerOf,
  CLIMBER,
  climber,
  mutant,
  OWN_WORLD,
  RACER,
  SECRETS,
} from "./support/classroom.ts";
import { available, folder, gridlings, ROOT } from "./support/cli.ts";
import { blocksOf } from "./support/docs.ts";

const ANSWER = answerOf("bacteria");
const WRONG = mutant("bacteria", "food >= 3", "food > 3");

function place(files = {}) {
  const cwd = folder(files);
  return {
    cwd,
    run: (words: string, ...more: string[]) => gridlings([...words.split(" "), ...more], { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
    write: (name: string, text: string) => writeFileSync(join(cwd, name), text),
  };
}

function scoresIn(csv: string) {
  const rows = parse(csv, { columns: true, bom: true });
  return Object.fromEntries(rows.map((row) => [row.student, Number(row.score)]));
}

function allText(root: string) {
  const paths = readdirSync(root, { recursive: true }).map((name) => join(root, name));
  return paths
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");
}

describe("a pack", () => {
  test.each(Object.keys(ASSIGNMENTS))(
    "%s type-checks, and its test tells the starter from the answer",
    (name) => {
      const { cwd, run, write } = place();
      expect(run(`new ${name} .`).status).toBe(0);
      const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
      expect(spawnSync(process.execPath, [tsc], { cwd, encoding: "utf8" }).stdout).toBe("");
      expect(run("test")).toMatchObject({
        status: 1,
        stdout: expect.stringContaining("0 passed, 1 failed"),
      });
      write(`${name}.ts`, answerOf(name));
      expect(run("test")).toMatchObject({
        status: 0,
        stdout: expect.stringContaining("1 passed, 0 failed"),
      });
    },
  );

  test("overwrites nothing", () => {
    const { cwd, run, read } = place({ "bacteria.ts": "mine" });
    expect(run("new bacteria .")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("already exists"),
    });
    expect(run("new bacteria bacteria.ts").stderr).toContain("is a file");
    expect([readdirSync(cwd), read("bacteria.ts")]).toEqual([["bacteria.ts"], "mine"]);
  });

  test("never runs our class for one that is not exported", () => {
    const { run, write } = place();
    run("new bacteria .");
    write("bacteria.ts", mutant("bacteria", "export class Eater", "class Eater"));
    for (const words of ["test", "run bacteria scenario.json --code bacteria.ts"])
      expect(run(words)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("does not export Eater"),
      });
  });

  test("the command under a failure opens that case", () => {
    const { cwd, run } = place({ "bacteria.ts": WRONG });
    const [, command] = run("grade bacteria bacteria.ts").stdout.match(/gridlings (play .*)/);
    const played = gridlings(command.replaceAll('"', "").split(" "), { cwd, input: "\n" });
    expect(played.stdout).toMatch(/in (2x1|1x2) environment.*1 steps?, 1 organisms? alive/s);
  });

  test("the student's page has a floater that passes, and a test that runs", () => {
    const { run, read, write } = place();
    run("new bacteria .");
    const [floater, own] = blocksOf("docs/students.md", "ts");
    write("bacteria.ts", read("bacteria.ts").replace(/\/\*\* Rises.*?\n}\n/s, floater));
    write("bacteria.test.ts", read("bacteria.test.ts") + own);
    expect(run("test").stdout).toContain("2 passed, 0 failed");
    expect(run("grade bacteria bacteria.ts").stdout).toMatch(/8\/8 +Floater/);
  });
});

describe("a whole class", () => {
  const CLASS = {
    "class/ada/bacteria.ts": ANSWER,
    "class/ben/homework/src/bacteria (1).ts": WRONG,
    "class/ben/homework/src/bacteria.test.ts": "// Not the work.",
    "class/Zoë.zip": zipSync({
      "hw/Bacteria.JS.txt": strToU8(`\ufeff${ANSWER}`),
      "__MACOSX/hw/._a.ts": strToU8("x"),
    }),
    "class/=1+1/bacteria.ts": "export class {",
    "class/dan/essay.docx": "words",
    "class/roster.csv": "names",
    "class/eve/one.ts": ANSWER,
    "class/eve/two.ts": WRONG,
  };

  test("gives one CSV that is safe in a spreadsheet, and a report each", () => {
    const { cwd, run, read } = place(CLASS);
    expect(run("grade bacteria class --out marks.csv")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/chosen for dan and eve.*no student's work: roster.csv/s),
    });
    expect(read("marks.csv")).toContain("line 1: A class name is required");
    const { ben, ...others } = scoresIn(read("marks.csv"));
    expect(others).toEqual({ "'=1+1": 5, ada: 50, dan: 0, eve: 0, Zoë: 50 });
    expect(ben).toBeGreaterThan(42);
    expect(ben).toBeLessThan(50);
    expect(read("marks.csv")).toMatch(/^\ufeff.*only essay.docx.*could each be the submission/s);
    expect(readdirSync(join(cwd, "bacteria-reports"))).toHaveLength(6);
    expect(read("bacteria-reports/ben.txt")).toContain('--code "bacteria (1).ts"');
  });

  test("overwrites no marks and no reports unasked", () => {
    const mine = { "marks.csv": "mine", "bacteria-reports/ada.txt": "edited" };
    const { run, read } = place({ ...CLASS, ...mine });
    const grade = "grade bacteria class/ada class/dan";
    expect(run(`${grade} --out marks.csv`).status).toBe(2);
    expect(run(`${grade} --reports bacteria-reports`).status).toBe(2);
    expect(scoresIn(run(grade).stdout)).toEqual({ ada: 50, dan: 0 });
    expect(Object.keys(mine).map(read)).toEqual(Object.values(mine));
    expect(read("bacteria-reports-2/ada.txt")).toContain("50/50");
    run(`${grade} --out marks.csv --force`);
    expect(scoresIn(read("marks.csv"))).toEqual({ ada: 50, dan: 0 });
  });

  test("may be one flat zip, as Canvas gives it", () => {
    const files = {
      "ada_1_2_bacteria.ts": strToU8(ANSWER),
      "ben_3_4_bacteria-1.ts": strToU8("oops("),
    };
    const { stdout } = place({ "submissions.zip": zipSync(files) }).run(
      "grade bacteria submissions.zip",
    );
    expect(Object.values(scoresIn(stdout))).toEqual([50, 5]);
  });
});

describe("a teacher's own assignment", () => {
  test("marks its hidden cases, and shows them only when asked", () => {
    const { run } = place({ "right.ts": climber(), "rash.ts": climber(false) });
    expect(run("grade", CLIMBER, "right.ts").stdout).toContain("Total: 20/20");
    const { stdout } = run("grade", CLIMBER, "rash.ts");
    expect(stdout).toMatch(/0\/5 +In a crowd.*Total: 15\/20/s);
    expect(stdout + run("grade", CLIMBER, "rash.ts", "--json").stdout).not.toMatch(SECRETS);
    expect(run("grade", CLIMBER, "rash.ts", "--show-hidden").stdout).toMatch(SECRETS);
  });

  test("has a pack that marks the open cases, and holds no secret", () => {
    const { cwd, run, read, write } = place();
    run("new", CLIMBER, ".");
    expect(allText(cwd)).not.toMatch(SECRETS);
    expect(read("README.md")).toContain("gridlings grade assignment.json climber.ts");
    expect(run("grade assignment.json climber.ts").stdout).toContain("Total: 5/15");
    write("climber.ts", climber(false));
    expect(run("grade assignment.json climber.ts").stdout).toContain("Total: 15/15");
  });

  test("has a site that holds no secret", () => {
    const { cwd, run, read } = place();
    expect(run("web", CLIMBER, "--export", "site").status).toBe(0);
    expect(read("site/site.json")).toContain("moves to the richest neighbour");
    expect(allText(cwd)).not.toMatch(SECRETS);
  });

  test("is not published as source when it fails to run", () => {
    const { cwd, run } = place({ "a.ts": `${readFileSync(CLIMBER, "utf8")}\n}` });
    expect(run("web a.ts --export site")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/a\.ts:\d+/),
    });
    expect(existsSync(join(cwd, "site"))).toBe(false);
  });

  test.each([
    ["hidden: true", "hiden: true", 'unknown key "hiden"'],
    ["hidden: true", 'hidden: "no"', "hidden must be true or false"],
    ['"scenario.json":', '"../scenario.json":', "inside the pack"],
    ["scenario: hill, steps", "scenario: { widht: 5 }, steps", 'unknown key "widht"'],
    ["< 330", "< hill.width", "uses hill from outside"],
    ['kind: "Climber"', 'kind: "Climbr"', "Climbr"],
  ])("with %s as %s is refused", (from, to, words) => {
    const { run } = place({ "a.ts": readFileSync(CLIMBER, "utf8").replace(from, to) });
    expect(run("new a.ts")).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });

  test("is told from a student's file, which is not run in its place", () => {
    const { run } = place({ "bacteria.ts": `${ANSWER}console.log("ran");` });
    expect(run("grade bacteria.ts bacteria")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("name the assignment first"),
    });
  });

  test("says so in the report when its measure fails", () => {
    const source = readFileSync(CLIMBER, "utf8").replace(
      "Number(facts.nutrients) < 330",
      "facts.food",
    );
    expect(place({ "a.ts": source, "b.ts": climber() }).run("grade a.ts b.ts")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("the facts are population, nutrients"),
    });
  });

  test("may be one of ours with more cases, as on the teachers' page", () => {
    const [source] = blocksOf("docs/teachers.md", "ts");
    const { run } = place({ "week3.ts": source, "bacteria.ts": ANSWER });
    expect(run("grade week3.ts bacteria.ts").stdout).toContain("Total: 60/60");
    run("new week3.ts pack");
    expect(run("grade pack/assignment.json bacteria.ts").stdout).toContain("Total: 50/50");
  });

  test("may keep our thresholds", () => {
    const source = `import { assignment, builtIn } from "gridlings/classroom";
      export default assignment({ ...(await builtIn("cave")), seconds: 3 });`;
    const { run } = place({ "mine.ts": source, "cave.ts": answerOf("cave") });
    run("new mine.ts pack");
    expect(run("grade pack/assignment.json cave.ts").stdout).toContain("Total: 50/50");
  });

  test("may be set in a world of the teacher's own", () => {
    const { run, write } = place(OWN_WORLD);
    expect(run("new race.ts pack").status).toBe(0);
    const [, command] = run("grade race.ts pack/race.ts").stdout.match(/gridlings (play .*)/);
    expect(command).toBe("play track.ts --length 4 --seed 0 --code pack/race.ts");
    write("pack/race.ts", RACER);
    for (const name of ["race.ts", "pack/assignment.json"])
      expect(run(`grade ${name} pack/race.ts`).stdout).toContain("Total: 30/30");
  });

  test("from a pack of version 1 still marks", () => {
    const { cwd, run } = place({ "climber.ts": climber() });
    cpSync(join(ROOT, "tests/data/formats/pack-1"), cwd, { recursive: true });
    expect(run("grade assignment.json climber.ts").stdout).toContain("Total: 15/15");
    expect(run("run bacteria --scatter Climber=1 --steps 1 --code climber.ts").status).toBe(0);
  });
});

describe("Gradescope", () => {
  test("the zip has its two scripts at the top, with Unix line ends", () => {
    const { cwd, run } = place();
    expect(run("gradescope bacteria").stdout).toMatch(/50 autograder points.*should get 21/s);
    const files = unzipSync(readFileSync(join(cwd, "bacteria-autograder.zip")));
    for (const name of ["setup.sh", "run_autograder"])
      expect(Buffer.from(files[name]).toString()).toMatch(/^#!\/usr\/bin\/env bash\n[^\r]*$/);
    expect(run("gradescope bacteria").status).toBe(2);
  });

  // As on Gradescope, the script needs root, to hand the student's code to another user.
  const isRoot = process.platform === "linux" && process.getuid() === 0;
  describe.runIf(isRoot && available(spawnSync("unzip", ["-v"]).status === 0, "install unzip"))(
    "run_autograder",
    () => {
      function autograde(assignment: string, files: object, spoil = (_cwd: string) => {}) {
        const { cwd, run, read } = place(files);
        run("gradescope --out a.zip", assignment);
        spawnSync("unzip", ["-q", "a.zip", "-d", "source"], { cwd });
        cpSync(join(cwd, "source/run_autograder"), join(cwd, "run_autograder"));
        chmodSync(cwd, 0o755);
        spoil(cwd);
        spawnSync("./run_autograder", { cwd });
        return { cwd, results: JSON.parse(read("results/results.json")) };
      }

      test("marks a submission, in text formats", () => {
        const { results } = autograde("bacteria", { "submission/hw/bacteria (1).ts": ANSWER });
        expect(results).toMatchObject({
          score: 50,
          output_format: "text",
          test_output_format: "text",
        });
        expect(results.tests.map((each) => each.max_score)).toEqual([5, 5, 5, 5, 6, 8, 8, 8]);
      });

      test("keeps a teacher's hidden cases from the student and from the user who runs their code", () => {
        const { cwd, results } = autograde(CLIMBER, { "submission/climber.ts": climber(false) });
        expect(results.tests.at(-1)).toMatchObject({
          score: 0,
          max_score: 5,
          visibility: "after_published",
        });
        expect(results.score).toBe(15);
        const nobody = (path: string) =>
          spawnSync("cat", [path], { cwd, uid: 65534, gid: 65534 }).status;
        const paths = [
          "source/gridlings/package.json",
          "source/assignment/climber.ts",
          "results/results.json",
        ];
        expect(paths.map(nobody)).toEqual([0, 1, 1]);
      });

      test("leaves a valid result when the grader crashes", () => {
        const spoil = (cwd) => writeFileSync(join(cwd, "source/gridlings/dist/cli.js"), "throw 1");
        const { results } = autograde("bacteria", { "submission/bacteria.ts": ANSWER }, spoil);
        expect(results).toMatchObject({
          score: 0,
          output: expect.stringContaining("not your grade"),
        });
      });
    },
  );
});
