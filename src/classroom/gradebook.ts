/** A class's marks as the rows of a spreadsheet. */
import type { Assignment } from "./assignment.ts";
import { basicMarks, partMark } from "./marks.ts";
import type { Mark, Report } from "./report.ts";
import { remarkLines } from "./report-text.ts";
import type { Remark } from "./trial.ts";

export function gradebookHeader(assignment: Assignment): string[] {
  const marks = [...Object.values(basicMarks(assignment)), ...assignment.parts.map(partMark)];
  const names = marks.filter(counts).map((mark: Mark): string => mark.name);
  return ["student", "score", "max", ...names, "file", "notes"];
}

export function gradebookRow(student: string, report: Report): (string | number)[] {
  const { score, maxScore, marks, file, review } = report;
  const scores = marks.filter(counts).map((mark: Mark): number => mark.score);
  const notes = remarkLines([...whyUntried(marks), ...review]);
  return [student, score, maxScore, ...scores, file ?? "", notes.join("; ")];
}

/** A low mark may come of how a file was saved, which a teacher will want to see at a glance. */
function whyUntried(marks: readonly Mark[]): readonly Remark[] {
  if (marks.some((mark: Mark): boolean => mark.rules.length > 0)) return [];
  return marks.findLast((mark: Mark): boolean => mark.remarks.length > 0)?.remarks ?? [];
}

function counts(mark: Mark): boolean {
  return mark.maxScore > 0;
}
