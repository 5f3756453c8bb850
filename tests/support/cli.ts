// Runs the built command as a user would.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "..", "..");
export const CLI = join(ROOT, "dist", "cli.js");

/** Returns `{ status, stdout, stderr }`. Options are spawnSync's: `cwd`, `input`, `env`. */
export function gridlings(args: string[], options = {}) {
  const settings = { cwd: ROOT, input: "", timeout: 100_000, maxBuffer: 2 ** 28, ...options };
  return spawnSync(process.execPath, [CLI, ...args], { ...settings, encoding: "utf8" });
}

/** A folder outside the checkout that holds `files`, and is removed after the test. */
export function folder(files: Record<string, string | Uint8Array> = {}) {
  const path = mkdtempSync(join(tmpdir(), "gridlings-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** Whether a suite can run. Locally a missing program skips it and says how to get it; in CI that fails. */
export function available(found: unknown, howToGet: string) {
  if (found) return true;
  if (process.env.CI) throw new Error(`Missing in CI: ${howToGet}`);
  process.stderr.write(`Skipped: ${howToGet}\n`);
  return false;
}
