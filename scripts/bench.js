// Runs bench/<topic>.bench.ts on the built package: `npm run bench` for all, or
// `npm run bench -- <topic> [its flags]` for one.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "rolldown";

const SUFFIX = ".bench.ts";
const files = readdirSync("bench", { recursive: true });
const topics = files.filter((file) => file.endsWith(SUFFIX)).map((file) => basename(file, SUFFIX));
const [chosen, ...flags] = process.argv.slice(2);
if (chosen !== undefined && !topics.includes(chosen)) {
  console.error(`The topics are: ${topics.join(", ")}.`);
  process.exit(2);
}

// A benchmark's child process starts from x.entry.ts, which becomes build/bench/x.js.
const entries = files.filter((file) => /\.(bench|entry)\.ts$/.test(file));
await build({
  input: Object.fromEntries(
    entries.map((file) => [basename(file).split(".")[0], resolve("bench", file)]),
  ),
  platform: "node",
  // Packages stay imports, so that "gridlings" is the build that users get.
  tsconfig: false,
  external: /^[a-z@][^:]*$/,
  output: { dir: "build/bench", cleanDir: true },
});

for (const topic of chosen === undefined ? topics : [chosen]) {
  const script = join("build/bench", `${topic}.js`);
  const { status } = spawnSync(process.execPath, [script, ...flags], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
