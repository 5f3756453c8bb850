/** Marks one submission. This module brings the parser and the compiler with it, so load it when it is needed. */
import { compile } from "../engine/compile.ts";
import { messageOf } from "../engine/errors.ts";
import type { Compiled } from "../engine/loader.ts";
import { WORLDS } from "../worlds/list.ts";
import {
  type Assignment,
  basesOf,
  type Files,
  isAgentWork,
  type Part,
  subjectOf,
} from "./assignment.ts";
import { Examiner } from "./examiner.ts";
import { type BasicMarks, basicMarks, earning, partMark, total } from "./marks.ts";
import type { Mark, Report, RuleResult } from "./report.ts";
import { SandboxClient } from "./sandbox/client.ts";
import { FILE, type OpenSandbox, type Setup, STANDINGS } from "./sandbox/protocol.ts";
import { undocumented } from "./source/comments.ts";
import { toReview } from "./source/review.ts";
import { loopGuards, plainLooks, withInsertions } from "./source/rewrite.ts";
import { slipsIn, whyMissing } from "./source/slips.ts";
import { parseSource, type Syntax } from "./source/syntax.ts";
import type { Remark } from "./trial.ts";

/** A file and its text, or what was wrong: a file that could not be read, or none at all. */
export type Submission = (
  | { readonly file: string; readonly source: string }
  | { readonly file: string | null; readonly problem: string }
) & {
  /** For the teacher's review. */
  readonly notes?: readonly string[];
};

export interface GradingHost {
  readonly open: OpenSandbox;
  /** Reads a clock, in milliseconds. */
  now(): number;
}

/** Fills in as the grading goes on. What is never reached earns nothing. */
interface Sheet {
  readonly basics: BasicMarks;
  readonly parts: Map<Part, Mark>;
  advice: Remark[];
  review: Remark[];
}

export async function grade(
  whole: Assignment,
  submission: Submission,
  host: GradingHost,
): Promise<Report> {
  // A handout's hidden parts have nothing to be marked by.
  const parts = whole.parts.filter((part: Part): boolean => part.checks.length > 0);
  const assignment = { ...whole, parts };
  const review = (submission.notes ?? []).map((text: string): Remark => ({ line: null, text }));
  const sheet: Sheet = { basics: basicMarks(assignment), parts: new Map(), advice: [], review };
  const read = readSubmission(assignment, submission, sheet);
  if (read !== null) {
    const sandbox = new SandboxClient(host.open, setupOf(assignment, read.student));
    try {
      const fit = await loadSubmission(assignment, read.syntax, sandbox, sheet.basics);
      for (const part of partsToTry(assignment, fit)) {
        const examiner = new Examiner(assignment, subjectOf(part), sandbox, host.now);
        const mark = await markPart(part, examiner);
        sheet.parts.set(part, mark);
        // A wrong class may have spoilt something that the others share, such as DIRECTIONS.
        if (mark.score < mark.maxScore) await sandbox.restart();
      }
    } finally {
      await sandbox.close();
    }
  }
  return reportOf(assignment, submission.file, sheet);
}

/** Gives the marks that need no running. Returns `null` if there is nothing that could be run. */
function readSubmission(
  assignment: Assignment,
  submission: Submission,
  sheet: Sheet,
): { syntax: Syntax; student: Compiled } | null {
  const { basics } = sheet;
  const fail = (check: keyof BasicMarks, remark: Remark): null => {
    basics[check] = judged(basics[check], [remark]);
    return null;
  };
  if (submission.file !== null) basics.present = judged(basics.present, []);
  if ("problem" in submission)
    return fail(submission.file === null ? "present" : "parses", {
      line: null,
      text: submission.problem,
    });
  const syntax = parseSource(submission.source);
  if ("text" in syntax) return fail("parses", syntax);
  basics.parses = judged(basics.parses, []);
  if (basics.documented.maxScore > 0)
    basics.documented = judged(basics.documented, undocumented(syntax));
  sheet.advice = slipsIn(syntax, assignment);
  sheet.review = [...sheet.review, ...toReview(syntax, assignment)];
  try {
    const looks = replacesOurs(assignment) ? plainLooks(syntax) : [];
    const source = withInsertions(submission.source, [...loopGuards(syntax), ...looks]);
    return { syntax, student: compile(source, FILE) };
  } catch (thrown) {
    return fail("loads", { line: null, text: messageOf(thrown) });
  }
}

/** In a teacher's own classes, a `symbol` or a `colour` may be part of the task. */
function replacesOurs({ world, classes }: Assignment): boolean {
  const isOurs = (name: string): boolean => Object.hasOwn(world.kinds, name);
  return Object.hasOwn(WORLDS, world.name) && Object.keys(classes).every(isOurs);
}

/** Gives the marks for loading and for the exports, and returns the names of those that are fit to try. */
async function loadSubmission(
  assignment: Assignment,
  syntax: Syntax,
  sandbox: SandboxClient,
  basics: BasicMarks,
): Promise<string[]> {
  const { value, mishap } = await sandbox.ask({ type: "load" }, STANDINGS);
  basics.loads = judged(basics.loads, mishap ? [{ line: mishap.line, text: mishap.text }] : []);
  if (value === null) return [];
  const wanted = isAgentWork(assignment) ? ["default"] : Object.keys(assignment.classes);
  const explain = (name: string): Remark => {
    const base = assignment.classes[name]?.name;
    if (base === undefined)
      return {
        line: null,
        text: "write `export default` before your agent's class, or before the function that makes it",
      };
    if (value[name] === "missing") return whyMissing(syntax, name, base);
    const why = value[name] === "borrowed" ? ", and not one of the package's own" : "";
    return { line: null, text: `${name} must be a class that extends ${base}${why}` };
  };
  const fit = wanted.filter((name: string): boolean => value[name] === "fits");
  const remarks = wanted.filter((name: string): boolean => !fit.includes(name)).map(explain);
  basics.exports = { ...earning(basics.exports, fit.length / wanted.length), remarks };
  return fit;
}

/** Hidden parts come last, so that nothing learnt from their cases can be printed in another. */
function partsToTry({ parts }: Assignment, fit: readonly string[]): Part[] {
  return parts
    .filter((part: Part): boolean => fit.includes("default") || fit.includes(subjectOf(part)))
    .sort((a: Part, b: Part): number => Number(a.hidden ?? false) - Number(b.hidden ?? false));
}

async function markPart(part: Part, examiner: Examiner): Promise<Mark> {
  const rules: RuleResult[] = [];
  for (const check of part.checks)
    rules.push({ rule: check.rule, ...(await check.judge(examiner)) });
  const shares = rules.reduce((sum: number, { share }: RuleResult): number => sum + share, 0);
  return { ...earning(partMark(part), shares / rules.length), rules };
}

function setupOf(assignment: Assignment, student: Compiled): Setup {
  const { world, modules, imports, watch, facts, seconds } = assignment;
  return {
    world: world.name,
    student,
    modules: compileAll(modules),
    imports,
    bases: basesOf(assignment),
    watch,
    facts,
    limitMs: seconds * 1000,
  };
}

export function compileAll(modules: Files): Compiled[] {
  return Object.keys(modules).map((file: string): Compiled => compile(modules[file], file));
}

function reportOf({ parts }: Assignment, file: string | null, sheet: Sheet): Report {
  const basics = Object.values(sheet.basics).filter(
    (mark: Mark): boolean => mark.maxScore > 0 || mark.remarks.length > 0,
  );
  const marks = [
    ...basics,
    ...parts.map((part: Part): Mark => sheet.parts.get(part) ?? partMark(part)),
  ];
  const byLine = (a: Remark, b: Remark): number => (a.line ?? 0) - (b.line ?? 0);
  return {
    file,
    score: total(marks.map((mark: Mark): number => mark.score)),
    maxScore: total(marks.map((mark: Mark): number => mark.maxScore)),
    marks,
    advice: sheet.advice.sort(byLine),
    review: sheet.review.sort(byLine),
  };
}

/** All of a mark's points, or with any remark none. */
function judged(mark: Mark, remarks: readonly Remark[]): Mark {
  return { ...earning(mark, remarks.length === 0 ? 1 : 0), remarks };
}
