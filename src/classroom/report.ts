/** What grading gives. All of it is plain JSON, for the terminal, Gradescope and the page to show. */
import type { Activity, Case, Frame, Remark } from "./trial.ts";

/** A case that went wrong, at the first step that shows it. */
export interface Failure extends Activity {
  readonly case: Case;
  /** 0 is the set-up. */
  readonly step: number;
  readonly problems: readonly Remark[];
  readonly before: Frame | null;
  readonly expected: Frame | null;
  /** `null` if the code was stopped. */
  readonly actual: Frame | null;
}

export interface Verdict {
  /** The part of the check's points that was earned, from 0 to 1. */
  readonly share: number;
  /** Such as "7 of 9 cases". */
  readonly summary: string;
  readonly failure: Failure | null;
}

export interface RuleResult extends Verdict {
  readonly rule: string;
}

export interface Mark {
  readonly name: string;
  readonly score: number;
  readonly maxScore: number;
  /** Students may see the score of a hidden mark, but not its rules. */
  readonly hidden: boolean;
  /** Why points were lost, apart from the rules. */
  readonly remarks: readonly Remark[];
  readonly rules: readonly RuleResult[];
}

export interface Report {
  /** `null` if nothing was handed in. */
  readonly file: string | null;
  readonly score: number;
  readonly maxScore: number;
  readonly marks: readonly Mark[];
  /** Likely slips. They cost nothing by themselves. */
  readonly advice: readonly Remark[];
  /** Lines for the teacher to look at. They cost nothing. */
  readonly review: readonly Remark[];
}
