/** `gridlings grade`: one submission's report, or a whole class's marks. */
import { availableParallelism } from "node:os";
import { Option } from "commander";
import { grade } from "../classroom/grade.ts";
import { reportText } from "../classroom/report-text.ts";
import { resultsOf } from "../classroom/results.ts";
import { InputError } from "../engine/errors.ts";
import * as shape from "../engine/shape.ts";
import { assignmentsHelp, loadAssignment } from "../node/classroom/assignments.ts";
import { intakeAt, type Reading } from "../node/classroom/handins.ts";
import { gradingHost } from "../node/classroom/host.ts";
import type { ClassOptions } from "./grade-class.ts";
import { command, forceOption, option } from "./options.ts";

interface Options extends ClassOptions {
  readonly json?: boolean;
  readonly one?: boolean;
  readonly user?: string;
}

export async function main(args: string[]): Promise<void> {
  const parser = command("grade", [
    new Option("--json", "print one submission's results.json, as Gradescope takes it"),
    new Option("--out <file>", "write a class's CSV here, and not to standard output"),
    new Option(
      "--reports <folder>",
      "write each student's report here (default <assignment>-reports)",
    ),
    new Option("--one", "take each folder as one student's, whatever is in it"),
    new Option("--show-hidden", "show hidden cases in the reports"),
    option("--workers <n>", shape.integer(1, 256), "submissions to grade at once").default(
      availableParallelism(),
      "one for each core",
    ),
    new Option("--user <name>", "run students' code as this user (for root)"),
    forceOption(),
  ]).addHelpText("after", assignmentsHelp());
  const [name, ...paths] = parser.parse(args, { from: "user" }).args;
  const options = parser.opts<Options>();
  const { assignment } = await loadAssignment(name);
  const host = gradingHost(options.user);
  const wantsTable = options.out !== undefined || options.reports !== undefined;
  const intake = intakeAt(paths, assignment, readingOf(options, paths.length, wantsTable));
  const { handins } = intake;
  if (handins.length > 1 || wantsTable) {
    if (options.json)
      throw new InputError(
        "--json is for one submission, with no --out or --reports: for a folder that is one student's, add --one",
      );
    return (await import("./grade-class.ts")).gradeClass(assignment, intake, host, options);
  }
  const report = await grade(assignment, handins[0].open(), host);
  const [file, showHidden] = [report.file ?? assignment.file, options.showHidden ?? false];
  process.stdout.write(
    options.json
      ? `${JSON.stringify(resultsOf(report, assignment, showHidden), null, 2)}\n`
      : reportText(report, { assignment, file, showHidden }),
  );
}

function readingOf({ one, json }: Options, paths: number, wantsTable: boolean): Reading {
  if (one) return "student";
  if (json || paths > 1) return "likely a student";
  return wantsTable ? "class" : "either";
}
