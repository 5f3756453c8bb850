// Installs the package outside the checkout, in each way that the README offers.
import { execFileSync } from "node:child_process";
import { cpSync, lstatSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { describe, expect, test } from "vitest";
import { folder, ROOT } from "./support/cli.ts";

const BOARD = "BBCxooooCDEEFAADGoFooDGoooxHHIooJJoI";

// Under `npm test`, npm's settings for this checkout are in the environment, and would leak into the installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix$/.test(name)),
);
const run = (cwd, program, args, input = "") =>
  execFileSync(program, args, { cwd, env, input, encoding: "utf8", stdio: "pipe" });

/** A repository of the checkout's files as they are now, with nothing installed or built. */
function freshRepository() {
  const repository = folder();
  const files = run(ROOT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  const deleted = run(ROOT, "git", ["ls-files", "-z", "--deleted"]).split("\0");
  for (const file of files.split("\0").filter((each) => !deleted.includes(each))) {
    mkdirSync(dirname(join(repository, file)), { recursive: true });
    cpSync(join(ROOT, file), join(repository, file));
  }
  run(repository, "git", ["init", "-q"]);
  run(repository, "git", ["add", "."]);
  run(repository, "git", [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-qm",
    "Copy",
  ]);
  return repository;
}

function expectWorking(source) {
  const home = folder({ "package.json": "{}" });
  const quiet = ["--no-audit", "--no-fund", "--prefer-offline"];
  run(home, "npm", ["install", ...quiet, source]);
  run(home, "npm", ["install", ...quiet, "--global", "--prefix", join(home, "global"), source]);
  for (const command of ["node_modules/.bin/gridlings", "global/bin/gridlings"]) {
    expect(JSON.parse(run(home, join(home, command), ["solve", BOARD, "--json"])).moves).toBe(12);
    expect(run(home, join(home, command), ["play", "bacteria"], "7\n")).toContain(
      "7 steps, 44 organisms",
    );
  }
  const program = `import { Run } from "gridlings"; import cave from "gridlings/cave";
    console.log(new Run(cave).actions().length)`;
  expect(run(home, process.execPath, ["--input-type=module", "-e", program]).trim()).toBe("4");
  return home;
}

describe.skipIf(process.platform === "win32")("installed", { timeout: 600_000 }, () => {
  test("from npm pack, it plays, solves and is a well-formed package", async () => {
    const repository = freshRepository();
    const tarball = run(repository, "npm", ["pack"]).trim().split("\n").at(-1);
    const home = expectWorking(join(repository, tarball));
    const { messages } = await publint({
      pkgDir: join(home, "node_modules/gridlings"),
      pack: false,
      level: "warning",
    });
    expect(messages).toEqual([]);
  });

  test("from a git URL, it plays and solves", () => {
    const home = expectWorking(`git+${pathToFileURL(freshRepository())}`);
    // A link would lead into npm's temporary clone, which may not have been deleted yet.
    expect(lstatSync(join(home, "global/lib/node_modules/gridlings")).isDirectory()).toBe(true);
  });
});
