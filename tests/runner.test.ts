import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { build } from "rolldown";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { builtFile } from "../src/node/package.ts";
import { ProcessRunner } from "../src/node/runner/runner.ts";
import { folder, ROOT } from "./support/cli.ts";
import { isRunning } from "./support/processes.ts";

// Inside the build, which is all that a confined child can read.
const HOME = builtFile(`test-${process.pid}`);
const entry = join(HOME, "child.js");
const LIMIT = { limitMs: 30_000 };

// The child runs each request as the body of a function.
const CHILD = `
import * as fs from "node:fs";
import { serve } from ${JSON.stringify(join(ROOT, "src/node/runner/serve.ts"))};
serve((setup) => {
  new Function(setup ?? "")();
  return (code, note) => new Function("fs", "note", code)(fs, note);
});`;
const PARENT = `
import { ProcessRunner } from ${JSON.stringify(join(ROOT, "src/node/runner/runner.ts"))};
new ProcessRunner({ entry: ${JSON.stringify(entry)}, confined: true })
  .ask("note(process.pid); for (;;);", { limitMs: 1e9, onNote: (pid) => console.log(String(pid)) });`;

beforeAll(async () => {
  mkdirSync(HOME, { recursive: true });
  const input = { child: join(HOME, "child.src.js"), parent: join(HOME, "parent.src.js") };
  writeFileSync(input.child, CHILD);
  writeFileSync(input.parent, PARENT);
  await build({ input, platform: "node", output: { dir: HOME } });
});
afterAll(() => rmSync(HOME, { recursive: true }));

function runnerWith(options = {}) {
  const runner = new ProcessRunner({ entry, ...options });
  onTestFinished(() => runner.close());
  return runner;
}

describe("a runner", () => {
  test("answers in order from one process, with what each request printed", async () => {
    const runner = runnerWith({ setup: "globalThis.count = 10" });
    const code = "console.log('at', count); return ++count";
    expect(await Promise.all([runner.ask(code, LIMIT), runner.ask(code, LIMIT)])).toEqual([
      { ok: true, reply: 11, output: "at 10\n" },
      { ok: true, reply: 12, output: "at 11\n" },
    ]);
  });

  test.each([
    ["for (;;);", 200, "timeout", "took longer than 0.2 s"],
    ["return new Promise(() => {})", 200, "timeout", "took longer than 0.2 s"],
    ["process.exit(3)", 30_000, "exit", "exited with status 3"],
    [
      "for (const all = []; ; ) all.push(Array(1e5).fill(0))",
      30_000,
      "memory",
      "ran out of memory",
    ],
    ["throw new Error('no')", 30_000, "threw", "no"],
    ["return new Promise(() => setTimeout(() => { throw 7 }))", 30_000, "exit", "crashed: 7"],
    ["fs.writeSync(3, 'junk\\n')", 30_000, "garbled", "wrote on the runner's own channel"],
  ])("gives the cause of `%s`, and goes on", async (code, limitMs, kind, message) => {
    const runner = runnerWith({ memoryMb: 64 });
    const { fault } = await runner.ask(code, { limitMs });
    expect(fault).toEqual({ kind, message, starting: false });
    expect((await runner.ask("return 1", LIMIT)).reply).toBe(1);
  });

  test.runIf(process.platform === "linux")("counts buffers against the memory cap", async () => {
    const code = "const all = []; while (all.push(Buffer.alloc(1e7, 1)) < 50); for (;;);";
    expect((await runnerWith({ memoryMb: 32 }).ask(code, LIMIT)).fault.kind).toBe("memory");
  });

  test("has a limit of its own for start-up", async () => {
    const { fault } = await runnerWith({ setup: "for (;;);", startupMs: 200 }).ask("", LIMIT);
    expect(fault).toMatchObject({ kind: "timeout", starting: true });
  });

  test("takes a new limit from a note that came just before a hang", async () => {
    const onNote = (limitMs) => limitMs;
    const { fault } = await runnerWith().ask("note(100); for (;;);", { limitMs: 1e9, onNote });
    expect(fault.message).toBe("took longer than 0.1 s");
  });

  test("cuts a flood of prints", async () => {
    const code = "for (let line = 0; line < 1e4; line++) console.log('x'.repeat(99))";
    expect((await runnerWith({ maxOutput: 500 }).ask(code, LIMIT)).output).toHaveLength(500);
  });

  test("keeps confined code from the environment and from files", async () => {
    const runner = runnerWith({ confined: true });
    const file = JSON.stringify(join(folder({ "other.ts": "" }), "other.ts"));
    expect((await runner.ask("return process.env.HOME ?? null", LIMIT)).reply).toBe(null);
    for (const code of [`fs.readFileSync(${file})`, `fs.writeFileSync(${file}, "x")`]) {
      expect((await runner.ask(code, LIMIT)).fault.message).toMatch(/restricted/);
    }
  });

  test("keeps confined code from the network", async () => {
    await using server = createServer((_, response) => response.end("reached"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const code = `return fetch("http://127.0.0.1:${server.address().port}")
      .then((response) => response.text(), (error) => error.cause.code)`;
    expect((await runnerWith().ask(code, LIMIT)).reply).toBe("reached");
    expect((await runnerWith({ confined: true }).ask(code, LIMIT)).reply).toBe("ERR_ACCESS_DENIED");
  });

  test("leaves no busy child behind when its parent is killed", async () => {
    const parent = spawn(process.execPath, [join(HOME, "parent.js")]);
    const pid = Number((await once(parent.stdout, "data"))[0]);
    expect(isRunning(pid)).toBe(true);
    parent.kill("SIGKILL");
    await expect.poll(() => isRunning(pid), { timeout: 20_000 }).toBe(false);
  });
});
