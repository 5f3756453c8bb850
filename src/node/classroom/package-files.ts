import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** The content of every file under a folder, by its path from there, with `/` on every system. */
export function filesUnder(folder: string): Record<string, Uint8Array> {
  const paths = (readdirSync(folder, { recursive: true }) as string[])
    .filter((path: string): boolean => statSync(join(folder, path)).isFile())
    .sort();
  const entry = (path: string): [string, Uint8Array] => [
    path.replaceAll(sep, "/"),
    readFileSync(join(folder, path)),
  ];
  return Object.fromEntries(paths.map(entry));
}
