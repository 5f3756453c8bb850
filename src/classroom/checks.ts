/** The ways to check a rule. They run in the grader, and the student's code sees nothing of them. */
import { messageOf } from "../engine/errors.ts";
import * as shape from "../engine/shape.ts";
import { listOf, plural, quote } from "../engine/text.ts";
import type { Ending, Examiner, Trace } from "./examiner.ts";
import { CASES, maybe, THRESHOLD, WORDS } from "./forms.ts";
import type { Failure, Verdict } from "./report.ts";
import { type Case, type Frame, isRows, type Mishap, type Remark } from "./trial.ts";

export interface Check {
  /** In words for the student. */
  readonly rule: string;
  /** What it was made from, by `likeModel` or by `onAverage`. */
  readonly basis: readonly Case[] | Average;
  judge(examiner: Examiner): Promise<Verdict>;
}

/** The student's class must do as the model's does, at every step. Each case earns an equal share. */
export function likeModel(rule: string, cases: readonly Case[]): Check {
  WORDS.read(rule, ["the rule"]);
  CASES.read(cases, ["cases"]);
  return likeFrames(rule, cases, []);
}

/** The same, where `known` holds what the model does in the cases, so that it need not be at hand. */
export function likeFrames(
  rule: string,
  cases: readonly Case[],
  known: readonly (readonly Frame[])[],
): Check {
  // Worked out once for a whole class of students.
  let lessons: Lesson[] | undefined;
  const judge = async (examiner: Examiner): Promise<Verdict> => {
    lessons ??= cases
      .map(
        (each: Case, at: number): Lesson => ({
          case: each,
          frames: known[at] ?? examiner.model(each),
        }),
      )
      .sort((a: Lesson, b: Lesson): number => sizeOf(a) - sizeOf(b));
    const failures: Failure[] = [];
    let tried = 0;
    for (const lesson of lessons) {
      const failure = firstDifference(lesson, await examiner.trace(lesson.case));
      if (failure) failures.push(failure);
      tried++;
      if (examiner.givesUp) break;
    }
    const passed = tried - failures.length;
    const summary = `${passed} of ${plural(cases.length, "case")}${untried(cases.length - tried)}`;
    return { share: passed / cases.length, summary, failure: failures[0] ?? null };
  };
  return { rule, basis: cases, judge };
}

export interface Average {
  readonly cases: readonly Case[];
  /** A number for the end of a run; `true` counts as 1. A run that went wrong counts as 0. */
  measure(end: Frame, each: Case): number | boolean;
  readonly atLeast: number;
  /** With this, a run that goes wrong fails the check, since its 0 could be a gain. */
  readonly atMost?: number;
}

export const AVERAGE_FIELDS: shape.Fields = {
  cases: CASES,
  measure: shape.unknown(),
  atLeast: THRESHOLD,
  atMost: maybe(THRESHOLD),
};
const AVERAGE = shape.object(AVERAGE_FIELDS);

/** The mean of a measure over the cases must reach a threshold. It earns all or nothing. */
export function onAverage(rule: string, average: Average): Check {
  WORDS.read(rule, ["the rule"]);
  AVERAGE.read(average, []);
  const { cases, atLeast, atMost = Number.POSITIVE_INFINITY } = average;
  if (typeof average.measure !== "function") throw new TypeError("measure must be a function");
  const judge = async (examiner: Examiner): Promise<Verdict> => {
    const runs: Measured[] = [];
    for (const each of cases) {
      if (runs.length > 0 && examiner.givesUp && !examiner.knows(each)) break;
      runs.push(measured(average, each, await examiner.ending(each)));
    }
    const broken = runs.filter((run: Measured): boolean => run.ending.mishap !== null);
    const mean =
      runs.reduce((sum: number, run: Measured): number => sum + run.value, 0) / cases.length;
    const passed = mean >= atLeast && mean <= atMost && !("atMost" in average && broken.length > 0);
    const summary = summarise(mean, runs, broken.length) + untried(cases.length - runs.length);
    const shown = broken[0] ?? (passed ? null : extreme(runs, mean < atLeast ? -1 : 1));
    return { share: Number(passed), summary, failure: shown && failureOf(shown) };
  };
  return { rule, basis: average, judge };
}

/** The same case on `count` seeds, from `first` on. */
export function onSeeds(count: number, each: Case, first: number = 0): Case[] {
  return Array.from(
    { length: count },
    (_: unknown, at: number): Case => ({ ...each, seed: first + at }),
  );
}

interface Lesson {
  readonly case: Case;
  /** What the model answer does. */
  readonly frames: readonly Frame[];
}

interface Measured {
  readonly case: Case;
  readonly ending: Ending;
  readonly value: number;
  readonly isRate: boolean;
}

/** A measure may fail by its own fault or by the student's, so that spoils the run and stops no class. */
function measured({ measure }: Average, each: Case, ending: Ending): Measured {
  const nothing = { case: each, ending, value: 0, isRate: false };
  if (ending.frame === null) return nothing;
  try {
    const value = measure(ending.frame, each);
    if (typeof value === "boolean" || typeof value === "number")
      return { ...nothing, value: Number(value), isRate: typeof value === "boolean" };
    const facts = listOf(Object.keys(ending.frame.facts));
    throw new Error(`it gave ${quote(value)}, which is no number (the facts are ${facts})`);
  } catch (thrown) {
    const text = `the assignment's measure failed: ${messageOf(thrown)}`;
    return { ...nothing, ending: { ...ending, mishap: { line: null, text, costly: false } } };
  }
}

function sizeOf({ frames, case: { scenario } }: Lesson): number {
  const cells = frames[0].rows.join("").length;
  return cells * frames.length + JSON.stringify(scenario).length / 1000;
}

function firstDifference({ case: each, frames }: Lesson, { steps, mishap }: Trace): Failure | null {
  // Code that had to be killed has told nothing, not even the step that it had reached.
  if (mishap?.costly && steps.length === 1) {
    const unknown = { expected: null, actual: null, calls: [], prints: "" };
    return { case: each, step: 0, problems: [remarkOf(mishap)], before: frames[0], ...unknown };
  }
  for (const [step, expected] of frames.entries()) {
    const { frame: actual = null, calls = [], prints = "" } = steps[step] ?? {};
    const problems = actual ? differences(expected, actual) : [remarkOf(mishap)];
    if (problems.length > 0)
      return {
        case: each,
        step,
        problems,
        before: frames[step - 1] ?? null,
        expected,
        actual,
        calls,
        prints,
      };
  }
  return null;
}

function differences(expected: Frame, actual: Frame): Remark[] {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const texts = Object.entries(expected.facts).flatMap(
    ([name, value]: [string, unknown]): string[] =>
      same(value, actual.facts[name]) ? [] : [mismatch(name, value, actual.facts[name])],
  );
  if (!same(expected.rows, actual.rows)) texts.unshift("the picture is not as expected");
  return texts.map((text: string): Remark => ({ line: null, text }));
}

function mismatch(name: string, expected: unknown, actual: unknown): string {
  if (isRows(expected)) return `the table of ${name} is not as expected`;
  return `${name} should be ${quote(expected)}, but is ${quote(actual)}`;
}

function summarise(mean: number, runs: readonly Measured[], errors: number): string {
  const isRate = runs.some((run: Measured): boolean => run.isRate);
  // Rounded down, so that a near miss never reads as the threshold itself.
  const floored = (value: number): number => Math.floor(value * 100 + 1e-9) / 100;
  const figure = isRate ? `${floored(mean * 100)}% of` : `${floored(mean)} over`;
  const note = errors > 0 ? `, ${errors} of them stopped by an error` : "";
  return `${figure} ${plural(runs.length, "run")}${note}`;
}

/** The lowest run or the highest; of those that are alike, the shortest. */
function extreme(runs: readonly Measured[], sign: number): Measured {
  return runs.toSorted(
    (a: Measured, b: Measured): number =>
      sign * (b.value - a.value) || a.ending.step - b.ending.step,
  )[0];
}

function failureOf({ case: each, ending }: Measured): Failure {
  const { step, frame, mishap, calls, prints } = ending;
  const text = "this is one of the runs that fell short";
  const problems = [mishap ? remarkOf(mishap) : { line: null, text }];
  return { case: each, step, problems, before: null, expected: null, actual: frame, calls, prints };
}

function remarkOf(mishap: Mishap | null): Remark {
  return { line: mishap?.line ?? null, text: mishap?.text ?? "the run ended too early" };
}

function untried(count: number): string {
  return count === 0 ? "" : `; ${count} not tried, because the code was taking too long`;
}
