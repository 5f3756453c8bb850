// Builds all of dist/, installing the tools first if they are missing. That makes `npm start` and
// `npm test` work on a fresh clone, and `npm install -g` work from a git URL, where npm runs
// `prepare` without installing anything.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
if (!Object.keys(devDependencies).every((name) => existsSync(`node_modules/${name}`))) {
  // A global install hands its own settings down to us, and these flags undo them.
  const local = ["--global=false", "--location=project", "--prefix=.", "--include=dev"];
  run(process.env.npm_execpath, "ci", "--ignore-scripts", "--no-audit", "--no-fund", ...local);
}
run("scripts/build-node.js");
run("node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json");
run("scripts/build-web.js");

// All output goes to standard error, so that `npm pack` still prints only its file's name.
function run(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(1);
}
