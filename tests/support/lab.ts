// What the tests of experiments share.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { onTestFinished } from "vitest";
import { CLI, folder, gridlings } from "./cli.ts";

export const PATIENT = { timeout: 60_000, interval: 20 };

/** Call a coin `flips` times, and win by being right the last time. */
export const COIN = `import { game, param, shape } from "gridlings";
export default game({
  name: "coin",
  schema: { flips: param(shape.integer(1, 99), 3, "how many"), label: param(shape.text(), "", "a name") },
  start: ({ params, random }) => ({ left: params.flips, random, right: 0, last: false }),
  actions: () => ["heads", "tails"],
  act(state, action) {
    state.last = state.random.pick(["heads", "tails"]) === action;
    state.right += state.last ? 1 : 0;
    state.left--;
    return [];
  },
  outcome: (state) => (state.left > 0 ? null : { result: state.last ? "won" : "lost", reason: "" }),
  metrics: (state) => ({ right: state.right }),
  observe: (state) => ({ left: state.left }),
  picture: (state) => [String(state.left)],
});`;

/** Plays at random, but stalls after `turns` decisions for as long as there is a file named `hold`. */
export function stallingAgent(turns: number) {
  return `import { existsSync } from "node:fs";
let turns = 0;
export default ({ random }) => ({
  async choose(_, actions) {
    while (++turns > ${turns} && existsSync("hold")) await new Promise((go) => setTimeout(go, 20));
    return random.pick(actions);
  },
});`;
}

/** A folder of files, with ways to run the command there and to read what it wrote. Objects become JSON. */
export function lab(files: Record<string, unknown> = {}) {
  const texts = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === "string" ? content : JSON.stringify(content, null, 1),
  ]);
  const cwd = folder({ "coin.ts": COIN, ...Object.fromEntries(texts) });
  const path = (name: string) => join(cwd, name);
  const read = (name: string) => (existsSync(path(name)) ? readFileSync(path(name), "utf8") : "");
  const wordsOf = (line: string, more: string[]) => [...line.split(" "), ...more];
  return {
    cwd,
    path,
    read,
    rows: (name: string) => parse(read(name), { columns: true }),
    run: (line: string, ...more: string[]) => gridlings(wordsOf(line, more), { cwd }),
    start(line: string, ...more: string[]) {
      const child = spawn(process.execPath, [CLI, ...wordsOf(line, more)], { cwd });
      let stderr = "";
      child.stderr.on("data", (text) => (stderr += text));
      onTestFinished(() => void child.kill("SIGKILL"));
      return { child, ended: once(child, "close").then(([status]) => ({ status, stderr })) };
    },
  };
}
