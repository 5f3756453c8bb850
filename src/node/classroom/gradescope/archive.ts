/** The zip that Gradescope builds an autograder from. It needs no registry: Gridlings itself is inside. */
import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { strToU8, type Zippable, type ZippableFile, zipSync } from "fflate";
import { quoted } from "../../../classroom/command.ts";
import { notice } from "../../../classroom/results.ts";
import { builtFile, packageRoot } from "../../package.ts";
import type { LoadedAssignment } from "../assignments.ts";
import { filesUnder } from "../package-files.ts";
import runAutograder from "./run_autograder.sh?raw";
import setup from "./setup.sh?raw";

const FAILED = notice(
  "The autograder failed before it could mark this submission, so this 0 is not your grade. Please tell your teacher.",
);

/** The browser app and the type declarations play no part in grading. */
const UNNEEDED = /^(web|types)\//;
const UNIX = 3;

export function autograderZip(
  { assignment, files }: LoadedAssignment,
  showHidden: boolean,
): Uint8Array {
  const places = placesOf(files);
  const target = quoted(files.length > 0 ? `source/${places[0]}` : assignment.name);
  const words = showHidden ? `${target} --show-hidden` : target;
  const entries: Zippable = {
    "setup.sh": script(setup),
    run_autograder: script(runAutograder.replace("__ASSIGNMENT__", (): string => words)),
    "failed.json": strToU8(JSON.stringify(FAILED)),
    "gridlings/package.json": readFileSync(join(packageRoot(), "package.json")),
    "gridlings/LICENSE": readFileSync(join(packageRoot(), "LICENSE")),
  };
  for (const [path, content] of Object.entries(filesUnder(builtFile(""))))
    if (!UNNEEDED.test(path)) entries[`gridlings/dist/${path}`] = content;
  for (const [at, file] of files.entries()) entries[places[at]] = readFileSync(file);
  return zipSync(entries);
}

/** Where the teacher's files go: as they lie now, so that their imports of each other still work. */
function placesOf(files: readonly string[]): string[] {
  let root = dirname(resolve(files[0] ?? ""));
  const isOutside = (file: string): boolean => relative(root, file).startsWith(`..${sep}`);
  while (files.some(isOutside)) root = dirname(root);
  return files.map(
    (file: string): string => `assignment/${relative(root, file).replaceAll(sep, "/")}`,
  );
}

/** A zip keeps a Unix file's mode in the upper half of its attributes. */
function script(text: string): ZippableFile {
  return [strToU8(text), { os: UNIX, attrs: 0o100755 * 2 ** 16 }];
}
