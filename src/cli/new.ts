/** `gridlings new`: writes a starter pack. */
import { existsSync, lstatSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Assignment, Files } from "../classroom/assignment.ts";
import { quoted } from "../classroom/command.ts";
import { packFiles, TYPES_FOLDER } from "../classroom/pack.ts";
import { InputError } from "../engine/errors.ts";
import { listOf, printable } from "../engine/text.ts";
import { assignmentsHelp, loadAssignment } from "../node/classroom/assignments.ts";
import { filesUnder } from "../node/classroom/package-files.ts";
import { withFile } from "../node/files.ts";
import { LABEL_FILE, type PackLabel } from "../node/pack-label.ts";
import { builtFile } from "../node/package.ts";
import { command } from "./options.ts";

const HANDOUT_FILE = "assignment.json";

type Contents = Record<string, string | Uint8Array>;

export async function main(args: string[]): Promise<void> {
  const parser = command("new")
    .addHelpText("after", assignmentsHelp())
    .parse(args, { from: "user" });
  const loaded = await loadAssignment(parser.args[0]);
  const { assignment } = loaded;
  const folder = parser.args[1] ?? assignment.name;
  const isOurs = loaded.files.length === 0;
  const name = isOurs ? assignment.name : HANDOUT_FILE;
  const files = {
    ...packFiles(assignment, name),
    ...(isOurs ? {} : await handoutFile(assignment)),
  };
  writeNew(folder, { ...files, ...supportFiles(assignment, name) });
  const lines = [
    `Wrote ${listOf(Object.keys(files))} in ${folder}.`,
    `Read README.md, and then edit ${assignment.file}:`,
    ...(folder === "." ? [] : [`  cd ${quoted(folder)}`]),
    ...(Object.keys(files).some((file: string): boolean => file.includes(".test."))
      ? ["  gridlings test"]
      : []),
    `  gridlings grade ${name} ${quoted(assignment.file)}`,
  ];
  process.stdout.write(printable(`${lines.join("\n")}\n`));
}

async function handoutFile(assignment: Assignment): Promise<Files> {
  const { handoutOf } = await import("../classroom/handout.ts");
  return { [HANDOUT_FILE]: `${JSON.stringify(await handoutOf(assignment))}\n` };
}

/** What the editor and the commands read, and the student need not. */
function supportFiles({ file, classes }: Assignment, assignment: string): Contents {
  const label: PackLabel = { version: 1, assignment, file, classes: Object.keys(classes) };
  const contents: Contents = { [LABEL_FILE]: `${JSON.stringify(label, null, 2)}\n` };
  for (const [path, content] of Object.entries(filesUnder(builtFile("types"))))
    contents[`${TYPES_FOLDER}/${path}`] = content;
  return contents;
}

/** Writes all the files or, if any is there already, none. */
function writeNew(folder: string, contents: Contents): void {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new InputError(`${folder} is a file: name a folder to write the pack in`);
  const isThere = (name: string): boolean =>
    withFile(
      folder,
      (): boolean => lstatSync(join(folder, name), { throwIfNoEntry: false }) !== undefined,
    );
  const taken = Object.keys(contents).find(isThere);
  if (taken !== undefined)
    throw new InputError(
      `${join(folder, taken)} already exists, so nothing was written: name another folder`,
    );
  for (const [name, content] of Object.entries(contents)) {
    const path = join(folder, name);
    withFile(path, (): void => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { flag: "wx" });
    });
  }
}
