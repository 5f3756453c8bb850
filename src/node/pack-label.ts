/** The small file that marks a folder as a starter pack, and says which classes the student owes. */
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../engine/errors.ts";
import { readJson } from "../engine/json.ts";
import * as shape from "../engine/shape.ts";
import { listOf } from "../engine/text.ts";
import { readText } from "./files.ts";

export const LABEL_FILE: string = ".gridlings/pack.json";

const LABEL = shape.object({
  version: shape.integer(1, 1),
  /** One of ours by its name, or the file in the pack that holds a teacher's. */
  assignment: shape.text(),
  file: shape.text(),
  classes: shape.list(shape.text(), 1000),
});

export type PackLabel = shape.ValueOf<typeof LABEL>;

export function readLabel(folder: string): PackLabel | null {
  const path = join(folder, LABEL_FILE);
  if (!existsSync(path)) return null;
  return readJson(readText(path), path, (value: unknown): PackLabel => LABEL.read(value, []));
}

/** In a pack, a class that the student forgot to export is an error, since ours would run in its place. */
export function requirePackClasses(file: string, exported: readonly string[]): void {
  const label = readLabel(dirname(file));
  if (label?.file.toLowerCase() !== basename(file).toLowerCase()) return;
  const missing = label.classes.filter((name: string): boolean => !exported.includes(name));
  if (missing.length === 0) return;
  throw new InputError(
    `${file} does not export ${listOf(missing, "or")}: write \`export class ${missing[0]} extends ...\`, with the base class that the task names`,
  );
}
