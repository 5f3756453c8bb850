/** What a sweep and its workers say to each other. */
import type { Params } from "../../engine/params.ts";
import type { Shard } from "../../lab/design.ts";
import type { Experiment } from "../../lab/experiment.ts";
import type { AgentLimits } from "../agents/naming.ts";
import type { Digests } from "./fingerprint.ts";

export interface Limits extends AgentLimits {
  /** The limit on one step of a user's world or classes. */
  readonly stepMs: number;
  readonly memoryMb: number;
}

export interface Job {
  readonly experiment: Experiment;
  /** Where the experiment's paths start from. */
  readonly folder: string;
  /** The run with seed `s` takes number `s` of these, going round, under the experiment's parameters. */
  readonly scenarios: readonly Params[];
  readonly shard: Shard;
  readonly limits: Limits;
}

/** What must be known before the first row. */
export interface Survey {
  readonly code: Digests;
  readonly metrics: readonly string[];
}

export type Request =
  /** Replies with the `Digests` of the code that it has loaded. */
  | { readonly type: "code" }
  /** Replies with the names of the metrics in one run of a group: at its start, or after playing it out. */
  | {
      readonly type: "probe";
      readonly group: number;
      readonly seed: number;
      readonly play: boolean;
    }
  /** Replies with the lines of the rows that no note has carried. */
  | {
      readonly type: "rows";
      readonly first: number;
      readonly count: number;
      readonly survey: Survey;
    }
  | { readonly type: "close" };

/** Whose code is running. Ours is trusted not to hang, and a program is timed by its own conversation. */
export type Suspect = "agent" | "world" | "nobody";

/** Sent before a user's code runs, with the rows finished so far: if it hangs, the next row is its own. */
export type Note = readonly [suspect: Suspect, ...lines: string[]];

/** While one suspect keeps working, notes come at least this often. */
export const PULSE_MS = 50;
