/** What passes between the grader and the sandbox. No expected value goes in, and no verdict comes out. */
import type { Briefing } from "../../engine/agent.ts";
import type { Compiled } from "../../engine/loader.ts";
import * as shape from "../../engine/shape.ts";
import type { Metrics, Outcome } from "../../engine/world.ts";
import type { Runner } from "../../lab/runner.ts";
import type { Names } from "../assignment.ts";
import type { Activity, Case, Frame, Mishap } from "../trial.ts";

/** What the student's file is called in the sandbox, which is told nothing of where it came from. */
export const FILE = "submission";

/** The function that is called at the top of every loop in the student's code. */
export const GUARD = "$loopGuard";

export interface Setup {
  readonly world: string;
  readonly student: Compiled;
  /** The teacher's modules, each with its name in the pack as its `file`. */
  readonly modules: readonly Compiled[];
  readonly imports: Names;
  /** The name of the base class of each class that is wanted. */
  readonly bases: Readonly<Record<string, string>>;
  readonly watch: Names;
  readonly facts: readonly string[];
  readonly limitMs: number;
}

export type Request =
  /** Gives each wanted export's `Standing`. */
  | { readonly type: "load" }
  /** Gives a `Step` for the start and for each step. */
  | { readonly type: "trace"; readonly subject: string; readonly case: Case }
  /** Gives the `Decisions` of a whole run. */
  | {
      readonly type: "decide";
      readonly subject: string;
      readonly case: Case;
      readonly method: string;
    }
  /** Starts an agent for an episode. */
  | { readonly type: "start"; readonly briefing: Omit<Briefing, "random"> }
  /** Gives the agent's action. */
  | { readonly type: "choose"; readonly observation: unknown; readonly actions: readonly string[] }
  | { readonly type: "end"; readonly outcome: Outcome | null; readonly metrics: Metrics };

/** The activity is what came after the last step that `value` holds. */
export interface Reply extends Activity {
  readonly value: unknown;
  readonly mishap: Mishap | null;
}

export type Standing = "fits" | "missing" | "unfit" | "borrowed";

export interface Step extends Activity {
  readonly frame: Frame | null;
}

/** Each answer in turn, as an index into the list of distinct ones. */
export interface Decisions {
  readonly distinct: readonly unknown[];
  readonly order: readonly number[];
}

/** Starts `serveStudent(setup)` where it can be killed: in a child process, or in a worker. */
export type OpenSandbox = (setup: Setup) => Runner<Request, Reply>;

// The student's code shares the sandbox with ours, so nothing that comes out is taken on trust.
const TEXT = shape.text(10_000);
const COUNT = shape.integer(0, 2 ** 31);
const ACTIVITY = { calls: shape.list(TEXT, 1000), prints: TEXT };
export const FRAME: shape.Shape<Frame> = shape.object({
  rows: shape.list(TEXT, 10_000),
  facts: shape.table(shape.unknown()),
});
const MISHAP = shape.object({ line: shape.nullable(COUNT), text: TEXT, costly: shape.boolean() });

export const REPLY: shape.Shape<Reply> = shape.object({
  ...ACTIVITY,
  value: shape.unknown(),
  mishap: shape.nullable(MISHAP),
});
export const STANDINGS: shape.Shape<Readonly<Record<string, Standing>>> = shape.table(
  shape.choice("fits", "missing", "unfit", "borrowed"),
);
export const STEPS: shape.Shape<readonly Step[]> = shape.list(
  shape.object({ ...ACTIVITY, frame: FRAME }),
  100_000,
);
