/** `gridlings gradescope`: writes the autograder that a teacher uploads. */
import { closeSync, writeFileSync } from "node:fs";
import { Option } from "commander";
import { grade } from "../classroom/grade.ts";
import { InputError } from "../engine/errors.ts";
import { listOf, printable, quote } from "../engine/text.ts";
import { assignmentsHelp, loadAssignment } from "../node/classroom/assignments.ts";
import { autograderZip } from "../node/classroom/gradescope/archive.ts";
import { gradingHost } from "../node/classroom/host.ts";
import { createFile } from "../node/files.ts";
import { command, forceOption } from "./options.ts";

export async function main(args: string[]): Promise<void> {
  const parser = command("gradescope", [
    new Option("--out <file>", "the zip to write (default <assignment>-autograder.zip)"),
    new Option(
      "--show-hidden",
      "show hidden cases to you, and to students once you publish the grades",
    ),
    forceOption(),
  ]).addHelpText("after", assignmentsHelp());
  const [name] = parser.parse(args, { from: "user" }).args;
  const loaded = await loadAssignment(name);
  const { assignment, outside } = loaded;
  if (outside.length > 0)
    throw new InputError(
      `${name} imports ${listOf(outside.map(quote))}, which Gradescope would not have: import only Gridlings, Node's own modules, and your files by a relative path`,
    );
  // A fault in the assignment shows now, and not at the first student's upload.
  const trial = await grade(
    assignment,
    { file: assignment.file, source: assignment.starter },
    gradingHost(),
  );
  const { out = `${assignment.name}-autograder.zip`, force, showHidden = false } = parser.opts();
  const zip = autograderZip(loaded, showHidden);
  const file = createFile(out, force);
  writeFileSync(file, zip);
  closeSync(file);
  process.stdout.write(
    printable(
      `Wrote ${out}. Upload it to a programming assignment on Gradescope, with ${trial.maxScore} autograder points.\nTo test it there, hand in the untouched starter, which should get ${trial.score}.\n`,
    ),
  );
}
