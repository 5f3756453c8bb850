/** A report as Gradescope's `results.json`. */
import type { Assignment } from "./assignment.ts";
import type { Mark, Report } from "./report.ts";
import { asText, isFull, markLines, noteLines, ownName } from "./report-text.ts";

export interface TestResult {
  readonly name: string;
  readonly score: number;
  readonly max_score: number;
  readonly status: "passed" | "failed";
  readonly output: string;
  readonly visibility: "visible" | "after_published";
}

export interface Results {
  readonly score: number;
  readonly output: string;
  /** Set to "text" throughout, so that nothing a student prints is taken for HTML. */
  readonly output_format: "text";
  readonly test_output_format: "text";
  readonly test_name_format: "text";
  readonly stdout_visibility: "hidden";
  readonly tests: readonly TestResult[];
}

export function resultsOf(report: Report, assignment: Assignment, showHidden: boolean): Results {
  const file = ownName(report, assignment);
  const testOf = (mark: Mark): TestResult => ({
    name: mark.name,
    score: mark.score,
    max_score: mark.maxScore,
    status: isFull(mark) ? "passed" : "failed",
    output: asText(markLines(mark, { assignment, file, showHidden })),
    // Gradescope keeps a student's total back for as long as any test is out of sight.
    visibility: mark.hidden ? "after_published" : "visible",
  });
  return {
    ...notice(asText(noteLines(report))),
    score: report.score,
    tests: report.marks.map(testOf),
  };
}

/** Results with a message and no points. */
export function notice(output: string): Results {
  return {
    score: 0,
    output,
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    tests: [],
  };
}
