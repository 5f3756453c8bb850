/** A class's marks as the rows of a spreadsheet. */
import type { Assignment } from "./assignment.ts";
import { basicMarks, partMark } from "./marks.ts";
import type { Mark, Report } from "./report.ts";
import { remarkLines } from "./report-text.ts";

export function gradebookHeader(assignment: Assignment): string[] {
  const marks = [...Object.values(basicMarks(assignment)), ...assignment.parts.map(partMark)];
  const names = marks.filter(counts).map((mark: Mark): string => mark.name);
  return ["student", "score", "max", ...names, "file", "notes"];
}

export function gradebookRow(student: string, report: Report): (string | number)[] {
  const { score, maxScore, marks, file, review } = report;
  const scores = marks.filter(counts).map((mark: Mark): number => mark.score);
  const notes = remarkLines(file === null ? marks[0].remarks : review);
  return [student, score, maxScore, ...scores, file ?? "", notes.join("; ")];
}

function counts(mark: Mark): boolean {
  return mark.maxScore > 0;
}
