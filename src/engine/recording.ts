/** A recording is a run written down. It is only data: opening one never runs code that it names. */
import { Audit } from "./audit.ts";
import { Divergence, InputError } from "./errors.ts";
import { readJson } from "./json.ts";
import type { Params } from "./params.ts";
import { SEED } from "./random.ts";
import { Run } from "./run.ts";
import * as shape from "./shape.ts";
import { plural, quote } from "./text.ts";
import type { World } from "./world.ts";

const FORMAT = "gridlings-recording";
const VERSION = 1;
export const MAX_RECORDED_STEPS: number = 2_000_000;

export interface Recording {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly world: string;
  /** The names of the user's classes that took part, so that a replay can ask for them. */
  readonly code: readonly string[];
  readonly seed: number;
  /** In full, so that a change of defaults changes no recording. */
  readonly params: Params;
  readonly steps: number;
  /** Empty for a simulation. */
  readonly actions: readonly string[];
  /** The metrics that the checksums cover. */
  readonly metrics: readonly string[];
  /** One for the start, and one for each step. */
  readonly checksums: readonly number[];
}

const RECORDING: shape.Shape<Recording> = shape.object({
  format: shape.choice(FORMAT),
  version: shape.integer(1, VERSION),
  world: shape.text(),
  code: shape.list(shape.text(), 1000),
  seed: SEED,
  params: shape.table(shape.unknown()),
  steps: shape.integer(0, MAX_RECORDED_STEPS),
  actions: shape.list(shape.text(1000), MAX_RECORDED_STEPS),
  metrics: shape.list(shape.text(), 10_000),
  checksums: shape.list(shape.integer(0, 2 ** 32 - 1), MAX_RECORDED_STEPS + 1),
});

/** The run up to its present step, or to the limit. One that was not audited is run again for its checksums. */
export function record(run: Run, code: readonly string[] = []): Recording {
  const audit = run.audit ?? auditAgain(run);
  const steps = Math.min(run.steps, audit.checksums.length - 1, MAX_RECORDED_STEPS);
  return {
    format: FORMAT,
    version: VERSION,
    world: run.world.name,
    code,
    seed: run.seed,
    params: run.params,
    steps,
    actions: run.history.slice(0, steps),
    metrics: audit.metrics,
    checksums: audit.checksums.slice(0, steps + 1),
  };
}

/** The text of a recording's file: JSON with a line for each key. */
export function writeRecording(recording: Recording): string {
  const line = ([key, value]: [string, unknown]): string => `  "${key}": ${JSON.stringify(value)}`;
  return `{\n${Object.entries(recording).map(line).join(",\n")}\n}\n`;
}

/** Whether a file's text is meant as a recording, be it whole or damaged. */
export function isRecording(text: string): boolean {
  return text.includes(FORMAT);
}

/** Reads a recording's file. `source` names it in messages. */
export function readRecording(text: string, source: string): Recording {
  return readJson(text, source, (value: unknown): Recording => {
    const { format, version } = (value ?? {}) as Partial<Recording>;
    if (format !== FORMAT) throw new InputError("this is not a Gridlings recording");
    if (typeof version === "number" && version > VERSION) {
      throw new InputError(`it has format version ${version}, which needs a newer Gridlings`);
    }
    const recording = RECORDING.read(value, []);
    const { steps, actions, checksums } = recording;
    if (checksums.length === steps + 1 && [0, steps].includes(actions.length)) return recording;
    throw new InputError(
      `it is damaged: ${plural(steps, "step")}, but ${plural(actions.length, "action")} and ${plural(checksums.length, "checksum")}`,
    );
  });
}

/** Runs a recording again, calling `onStep` at the start and after each step. Throws a `Divergence` at the first that differs. */
export function replay(world: World, recording: Recording, onStep?: (run: Run) => void): Run {
  if (world.name !== recording.world) {
    throw new InputError(
      `the recording is of ${quote(recording.world)}, not of ${quote(world.name)}`,
    );
  }
  const { params, seed, checksums } = recording;
  const audit = new Audit(recording.metrics, checksums.slice(0, 1));
  const run = new Run(world, { params, seed, audit });
  onStep?.(run);
  while (run.steps < recording.steps) {
    repeatStep(run, recording.actions[run.steps]);
    audit.note(run.steps, checksums[run.steps]);
    onStep?.(run);
  }
  return run;
}

function repeatStep(run: Run, action: string = ""): void {
  if (run.world.type === "simulation") {
    if (!run.step()) throw new Divergence(run.steps + 1, "The simulation had ended by then.");
    return;
  }
  const result = run.act(action);
  if (!result.ok)
    throw new Divergence(run.steps + 1, `${quote(action)} was refused: ${result.reason}`);
}

function auditAgain(run: Run): Audit {
  const audit = new Audit(Object.keys(run.metrics()));
  const again = new Run(run.world, { params: run.params, seed: run.seed, audit });
  const actions = run.history;
  while (again.steps < run.steps) repeatStep(again, actions[again.steps]);
  audit.note(run.steps, audit.sum(run.picture(), run.metrics(), run.fingerprint()));
  return audit;
}
