/** Writes the app as static files. It replaces only what an earlier export wrote and nobody has changed since. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { readJson } from "../../engine/json.ts";
import * as shape from "../../engine/shape.ts";
import type { Site } from "../../engine/site.ts";
import { readText, withFile } from "../../node/files.ts";
import { appFiles, describeSite, SITE_FILE } from "./files.ts";

const MANIFEST_FILE = "gridlings-export.json";
const MANIFEST = shape.object({ version: shape.integer(1, 1), files: shape.table(shape.text()) });
/** The names that an export gives its files, none of which leads out of the folder. */
const OWN_NAME = /^(assets\/)?[\w.-]+$/;

type Checksums = Readonly<Record<string, string>>;

export async function exportSite(folder: string, file?: string): Promise<void> {
  const contents = new Map<string, Buffer>();
  for (const [name, path] of appFiles()) contents.set(name, readFileSync(path));
  contents.set(SITE_FILE, Buffer.from(JSON.stringify(await publicSite(file))));
  // Without this file GitHub Pages leaves out those whose names start with an underscore.
  contents.set(".nojekyll", Buffer.alloc(0));

  const earlier = readManifest(folder);
  const files: Record<string, string> = {};
  for (const [name, content] of contents) {
    files[name] = checksumOf(content);
    const found = checksumAt(join(folder, name));
    if (found === undefined || found === files[name] || found === earlier[name]) continue;
    throw new InputError(
      `${join(folder, name)} is not as an export left it, so nothing was written: move it away, or choose another folder`,
    );
  }
  for (const [name, checksum] of Object.entries(earlier)) {
    const isStale = !contents.has(name) && OWN_NAME.test(name);
    if (isStale && checksumAt(join(folder, name)) === checksum) rmSync(join(folder, name));
  }
  contents.set(MANIFEST_FILE, Buffer.from(`${JSON.stringify({ version: 1, files }, null, 2)}\n`));
  for (const [name, content] of contents) write(join(folder, name), content);
}

/** The user's file is run once, so that nothing is published that would not open. */
async function publicSite(file?: string): Promise<Site> {
  const { site } = await describeSite(file);
  return { ...site, live: false };
}

function readManifest(folder: string): Checksums {
  const path = join(folder, MANIFEST_FILE);
  if (!existsSync(path)) return {};
  return readJson(
    readText(path),
    path,
    (json: unknown): Checksums => MANIFEST.read(json, []).files,
  );
}

function write(path: string, content: Buffer): void {
  withFile(path, (): void => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  });
}

function checksumAt(path: string): string | undefined {
  return existsSync(path)
    ? checksumOf(withFile(path, (): Buffer => readFileSync(path)))
    : undefined;
}

function checksumOf(content: Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}
