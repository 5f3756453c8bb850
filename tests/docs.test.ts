import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { available, ROOT } from "./support/cli.ts";
import { blocksOf } from "./support/docs.ts";
import { lab } from "./support/lab.ts";

const PAGES = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".md"))
  .map((file) => join("docs", file));

function anchorsOf(path: string) {
  const headings = readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm);
  const slug = (heading: string) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-");
  return Array.from(headings, ([, heading]) => slug(heading.toLowerCase()));
}

test.each(["README.md", "CHANGELOG.md", ...PAGES])("every link in %s leads somewhere", (page) => {
  const path = join(ROOT, page);
  const links = readFileSync(path, "utf8").matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)/g);
  const broken = [...links].filter(([, file, anchor]) => {
    const target = file === "" ? path : join(dirname(path), file);
    return !existsSync(target) || (anchor !== "" && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

const playsWithoutError = (files: Record<string, string>, agent: string) => {
  const { stdout } = lab(files).run("compare wumpus --episodes 20 --json --agent", agent);
  expect(JSON.parse(stdout)).toMatchObject([{ episodes: 20, errors: 0 }]);
};

test("the module on the agents' page plays", () => {
  playsWithoutError({ "a.ts": blocksOf("docs/agents.md", "ts")[0] }, "a.ts");
});

test.runIf(available(spawnSync("python3", ["-V"]).status === 0, "install Python 3"))(
  "the program on the agents' page plays",
  () => playsWithoutError({ "a.py": blocksOf("docs/agents.md", "python")[0] }, "exec:python3 a.py"),
);

test("the library example on the agents' page finishes a game", () => {
  const { cwd, path } = lab({ "a.mjs": blocksOf("docs/agents.md", "ts")[1] });
  mkdirSync(path("node_modules"));
  symlinkSync(ROOT, path("node_modules/gridlings"), "junction");
  const { stdout } = spawnSync(process.execPath, ["a.mjs"], { cwd, encoding: "utf8" });
  expect(stdout).toMatch(/result: '(won|lost)'/);
});

test("the experiment on its page runs", () => {
  const { run, rows } = lab({ "sizes.json": blocksOf("docs/experiments.md", "json")[0] });
  expect(run("sweep sizes.json --out sizes.csv").status).toBe(0);
  expect(rows("sizes.csv")).toHaveLength(6000);
});

test("the README's bacterium and its board work", () => {
  const { run } = lab({ "drifter.ts": blocksOf("README.md", "ts")[0] });
  const drifters = run(
    "run bacteria --code drifter.ts --scatter Drifter=8 --steps 1 --seed 1 --json",
  );
  expect(JSON.parse(drifters.stdout).metrics.Drifter).toBeGreaterThan(0);
  const [solve] = blocksOf("README.md", "sh")
    .join("")
    .match(/(?<=gridlings )solve \S+/);
  expect(JSON.parse(run(`${solve} --json`).stdout).solvable).toBe(true);
});
