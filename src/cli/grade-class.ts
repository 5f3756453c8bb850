/** Grades a whole class: a row of the CSV and a report for each student. */
import { closeSync, existsSync, mkdirSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import type { Assignment } from "../classroom/assignment.ts";
import { type GradingHost, grade } from "../classroom/grade.ts";
import { gradebookHeader, gradebookRow } from "../classroom/gradebook.ts";
import { ownName, reportText } from "../classroom/report-text.ts";
import { plural, printable } from "../engine/text.ts";
import type { Handin, Intake } from "../node/classroom/handins.ts";
import { named } from "../node/classroom/submissions.ts";
import { checkFree, createFile, withFile } from "../node/files.ts";
import { Progress } from "./progress.ts";

export interface ClassOptions {
  readonly out?: string;
  readonly reports?: string;
  readonly showHidden?: boolean;
  readonly workers: number;
  readonly force?: boolean;
}

type Row = readonly (string | number)[];

export async function gradeClass(
  assignment: Assignment,
  { handins, strays }: Intake,
  host: GradingHost,
  { out, reports, showHidden = false, workers, force = false }: ClassOptions,
): Promise<void> {
  const folder = reports ?? freeFolder(`${assignment.name}-reports`, force);
  const students = distinct(handins.map((handin: Handin): string => handin.student));
  const paths = distinct(students.map(fileNameFor)).map((name: string): string =>
    join(folder, `${name}.txt`),
  );
  // Refused now, and not after the whole class has been graded.
  if (!force) for (const path of paths) checkFree(path);
  const output = out === undefined ? null : createFile(out, force);
  withFile(folder, (): unknown => mkdirSync(folder, { recursive: true }));
  const rows: Row[] = [gradebookHeader(assignment)];
  const unmarked: string[] = [];
  await forEachAtOnce(handins.length, workers, async (at: number): Promise<void> => {
    const report = await grade(assignment, handins[at].open(), host);
    const text = reportText(report, { assignment, file: ownName(report, assignment), showHidden });
    withFile(paths[at], (): void => writeFileSync(paths[at], text));
    rows[at + 1] = gradebookRow(students[at], report);
    if (report.file === null) unmarked.push(students[at]);
  });
  writeCsv(rows, output);
  const marks = out === undefined ? "" : ` The marks are in ${out}.`;
  const lines = [
    `Graded ${plural(handins.length, "submission")}.${marks} The reports are in ${folder}.`,
  ];
  if (unmarked.length > 0)
    lines.push(`No file could be chosen for ${named(unmarked.sort())}: the notes say why.`);
  if (strays.length > 0) lines.push(`Taken for no student's work: ${named(strays)}.`);
  process.stderr.write(printable(`${lines.join("\n")}\n`));
}

async function forEachAtOnce(
  count: number,
  workers: number,
  job: (at: number) => Promise<void>,
): Promise<void> {
  const progress = new Progress("submissions");
  let [next, done] = [0, 0];
  const work = async (): Promise<void> => {
    while (next < count) {
      await job(next++);
      progress.update(++done, done / count);
    }
  };
  try {
    await Promise.all(Array.from({ length: workers }, work));
  } finally {
    next = count;
    progress.clear();
  }
}

/** Words that a spreadsheet would run as a formula get a quote mark in front. */
function writeCsv(rows: readonly Row[], output: number | null): void {
  const cast = { string: (text: string): string => printable(text).replace(/\s+/g, " ") };
  const csv = stringify(rows as unknown[][], { escape_formulas: true, cast });
  if (output === null) return void process.stdout.write(csv);
  // Without a byte order mark, Excel garbles names such as Zoë.
  writeSync(output, /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv);
  closeSync(output);
}

/** Earlier reports may have been edited, so a folder that the user did not name is a new one. */
function freeFolder(name: string, force: boolean): string {
  let folder = name;
  for (let count = 2; !force && existsSync(folder); count++) folder = `${name}-${count}`;
  return folder;
}

function fileNameFor(student: string): string {
  return (
    student
      .replace(/[^\p{L}\p{M}\p{N} _.,@()-]+/gu, "_")
      .replace(/^[._]+/, "")
      .slice(-60) || "student"
  );
}

/** Numbers the names that repeat. Many disks take names that differ only in case for one. */
function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name: string): string => {
    let unique = name;
    for (let count = 2; taken.has(unique.toLowerCase()); count++) unique = `${name} (${count})`;
    taken.add(unique.toLowerCase());
    return unique;
  });
}
