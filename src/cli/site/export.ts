/** Writes the app as static files. It replaces only what an earlier export wrote and nobody has changed since. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { readJson } from "../../engine/json.ts";
import * as shape from "../../engine/shape.ts";
import type { Program, Site } from "../../engine/site.ts";
import { readText, withFile } from "../../node/files.ts";
import { appFiles, type Described, SITE_FILE } from "./files.ts";

const MANIFEST_FILE = "gridlings-export.json";
const MANIFEST = shape.object({ version: shape.integer(1, 1), files: shape.table(shape.text()) });
/** The names that an export gives its files, none of which leads out of the folder. */
const OWN_NAME = /^(assets\/)?[\w.-]+$/;

type Checksums = Readonly<Record<string, string>>;

export async function exportSite(folder: string, { site }: Described): Promise<void> {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new InputError(`${folder}: it is a file, not a folder`);
  await checkSyntax(site.program);
  const contents = new Map<string, Buffer>();
  for (const [name, path] of appFiles()) contents.set(name, readFileSync(path));
  contents.set(SITE_FILE, Buffer.from(JSON.stringify({ ...site, live: false } satisfies Site)));
  // Tells GitHub Pages to serve the files as they are, without building a site from them.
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

/** The server leaves a slip for the page to show, but a published site can't be mended by saving. */
async function checkSyntax(program?: Program): Promise<void> {
  for (const [name, { source, compiled }] of Object.entries(program?.files ?? {})) {
    if (!compiled) (await import("../../engine/compile.ts")).compile(source, name);
  }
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

/** Blind to line ends, which Git on Windows changes as it checks a site out. */
function checksumOf(content: Buffer): string {
  const bytes = content.toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(bytes, "latin1").digest("hex");
}
