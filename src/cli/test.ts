/** `gridlings test`: runs a student's own tests. */
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Test, takeTests } from "../classroom/testing.ts";
import { InputError } from "../engine/errors.ts";
import { printable } from "../engine/text.ts";
import { loadModule } from "../node/modules.ts";
import { readLabel, requirePackClasses } from "../node/pack-label.ts";
import { explain } from "../node/runner/serve.ts";
import { command } from "./options.ts";

type Result = "passed" | "failed" | "to write";

export async function main(args: string[]): Promise<void> {
  const parser = command("test")
    .addHelpText("after", "\nWith no file, it runs every *.test.ts and *.test.js in this folder.")
    .parse(args, { from: "user" });
  const counts: Record<Result, number> = { passed: 0, failed: 0, "to write": 0 };
  for (const file of parser.args.length > 0 ? parser.args : testFilesHere())
    for (const test of await testsIn(file)) counts[await run(test)]++;
  const summary = Object.entries(counts).map(
    ([result, count]: [string, number]): string => `${count} ${result}`,
  );
  say(`\n${summary.join(", ")}`);
  if (counts.failed > 0) process.exitCode = 1;
}

function testFilesHere(): string[] {
  const files = readdirSync(".").filter((name: string): boolean =>
    /^[^.].*\.test\.[jt]s$/.test(name),
  );
  if (files.length > 0) return files.sort();
  throw new InputError(
    "there is no *.test.ts file here: go to the pack's folder, or name the file",
  );
}

async function testsIn(file: string): Promise<Test[]> {
  const label = readLabel(dirname(file));
  if (label !== null) {
    const work = join(dirname(file), label.file);
    const exported = await loadModule(work);
    requirePackClasses(work, Object.keys(exported));
  }
  await loadModule(file);
  const tests = takeTests();
  if (tests.length > 0) return tests;
  throw new InputError(`${file} has no tests: declare them with test from "gridlings/classroom"`);
}

async function run({ name, body }: Test): Promise<Result> {
  if (body === undefined) {
    say(`- ${name} (still to write)`);
    return "to write";
  }
  try {
    await body();
    say(`✓ ${name}`);
    return "passed";
  } catch (thrown) {
    say(`✗ ${name}\n    ${explain(thrown)}`);
    return "failed";
  }
}

function say(text: string): void {
  process.stdout.write(printable(`${text}\n`));
}
