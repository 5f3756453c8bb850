/** A report in plain text, for the terminal, for a student's file and for Gradescope. */
import { linesOf, printable } from "../engine/text.ts";
import type { Assignment } from "./assignment.ts";
import { playCommand } from "./command.ts";
import { type Exhibit, exhibitsOf, type ShownFact } from "./exhibits.ts";
import type { Failure, Mark, Report, RuleResult } from "./report.ts";
import type { Remark } from "./trial.ts";

const MAX_REMARKS = 30;
/** Wider pictures go one under another. */
const MAX_PANEL = 24;

export interface TextOptions {
  readonly assignment: Assignment;
  /** What commands call the student's file. */
  readonly file: string;
  /** Whether the reader may see hidden cases. */
  readonly showHidden: boolean;
}

export function reportText(report: Report, options: TextOptions): string {
  const lines = report.marks.flatMap((mark: Mark): string[] => {
    const score = `${mark.score}/${mark.maxScore}`.padStart(7);
    const details = indent(markLines(mark, options), 4);
    const heading = `${tick(isFull(mark))} ${score}  ${mark.name}`;
    return details.length > 0 ? [heading, ...details, ""] : [heading];
  });
  if (lines.at(-1) !== "") lines.push("");
  const totalLine = `Total: ${report.score}/${report.maxScore}`;
  return asText([report.file ?? options.file, "", ...lines, ...noteLines(report), totalLine]);
}

/** What the student's file is called on the student's own machine. */
export function ownName({ file }: Report, assignment: Assignment): string {
  return file?.split(/[/\\]/).at(-1) ?? assignment.file;
}

export function isFull({ score, maxScore, remarks, rules }: Mark): boolean {
  const isKept = (rule: RuleResult): boolean => rule.share === 1;
  return score === maxScore && remarks.length === 0 && rules.every(isKept);
}

/** What there is to say about a mark. Of its failures only the first is told, since one mends one at a time. */
export function markLines(mark: Mark, options: TextOptions): string[] {
  if (mark.hidden && !options.showHidden) return ["Its cases are hidden."];
  if (mark.remarks.length > 0) return remarkLines(mark.remarks);
  if (mark.rules.length === 0) return isFull(mark) ? [] : ["Not tried: mend the above first."];
  const told = mark.rules.find((rule: RuleResult): boolean => rule.failure !== null);
  const lines = mark.rules.map(
    ({ rule, share, summary }: RuleResult): string => `${tick(share === 1)} ${rule} (${summary})`,
  );
  if (!told?.failure) return lines;
  return [
    ...lines,
    "",
    `A case that fails: ${told.rule}`,
    ...indent(failureLines(told.failure, options), 2),
  ];
}

export function noteLines({ advice, review }: Report): string[] {
  const section = (title: string, remarks: readonly Remark[]): string[] =>
    remarks.length === 0 ? [] : [title, ...indent(remarkLines(remarks), 2), ""];
  return [
    ...section("Likely slips:", advice),
    ...section("For the teacher's review (no points lost):", review),
  ];
}

/** Students' text stays text: it cannot drive a terminal. */
export function asText(lines: readonly string[]): string {
  return printable(lines.map((line: string): string => `${line.trimEnd()}\n`).join(""));
}

function failureLines(failure: Failure, { assignment, file }: TextOptions): string[] {
  const { step, problems, calls, prints } = failure;
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : [title, ...indent(lines, 2)];
  const actions = failure.case.actions?.slice(0, step) ?? [];
  return [
    ...section(step === 0 ? "What went wrong:" : `At step ${step}:`, remarkLines(problems)),
    ...pictures(failure),
    ...section("Calls:", calls),
    ...section("Prints:", prints === "" ? [] : linesOf(prints.trimEnd())),
    ...section("To step through it:", [playCommand(assignment, file, failure.case)]),
    ...(actions.length > 0 ? [`  and then play: ${actions.join(", ")}`] : []),
  ];
}

function pictures(failure: Failure): string[] {
  const panels = exhibitsOf(failure).map(panel);
  if (panels.length === 0) return [];
  const widths = panels.map(widthOf);
  if (Math.max(...widths) > MAX_PANEL)
    return ["", ...panels.flatMap((each: string[]): string[] => [...each, ""])];
  const height = Math.max(...panels.map((each: string[]): number => each.length));
  const row = (_: unknown, y: number): string =>
    panels
      .map((each: string[], at: number): string => (each[y] ?? "").padEnd(widths[at] + 3))
      .join("");
  return ["", ...Array.from({ length: height }, row), ""];
}

/** The picture has a border, because an empty cell may be drawn as a space. */
function panel({ title, rows, facts }: Exhibit): string[] {
  const edge = `+${"-".repeat(widthOf(rows))}+`;
  return [
    title,
    edge,
    ...rows.map((row: string): string => `|${row.padEnd(edge.length - 2)}|`),
    edge,
    ...facts.flatMap(({ name, value }: ShownFact): string[] =>
      typeof value === "string" ? [`${name} ${value}`] : [`${name}:`, ...indent(value, 1)],
    ),
  ];
}

export function remarkLines(remarks: readonly Remark[], most: number = MAX_REMARKS): string[] {
  const lines = remarks
    .slice(0, most)
    .flatMap(({ line, text }: Remark): string[] =>
      linesOf(line === null ? text : `line ${line}: ${text}`),
    );
  return remarks.length > most ? [...lines, `and ${remarks.length - most} more`] : lines;
}

function widthOf(lines: readonly string[]): number {
  return Math.max(0, ...lines.map((line: string): number => line.length));
}

function tick(passed: boolean): string {
  return passed ? "✓" : "✗";
}

function indent(lines: readonly string[], by: number): string[] {
  return lines.map((line: string): string => " ".repeat(by) + line);
}
