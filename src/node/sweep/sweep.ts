/** Runs an experiment, or a shard of it, into a summary and perhaps a file. */
import { InputError } from "../../engine/errors.ts";
import { listOf, matchName, quote } from "../../engine/text.ts";
import type { World } from "../../engine/world.ts";
import { runCount, runInRow } from "../../lab/design.ts";
import { type Reading, Summary } from "../../lab/summary.ts";
import { hasReview } from "../../lab/trial.ts";
import { packageVersion } from "../package.ts";
import { Crew } from "./crew.ts";
import { digestOf } from "./fingerprint.ts";
import type { Job, Survey } from "./job.ts";
import type { Manifest } from "./manifest.ts";
import { ResultsFile } from "./results-file.ts";
import { RowFormat } from "./rows.ts";

export interface SweepOptions {
  readonly workers: number;
  readonly out?: string;
  /** Starts again, whatever `out` holds. */
  readonly fresh?: boolean;
  /** What agents are compared by, if not the usual. */
  readonly metric?: string;
  /** Ends the sweep early, with the signal's reason. */
  readonly signal: AbortSignal;
  /** Called once with the rows that the file held, and then as more come. */
  readonly onProgress: (rows: number, summary: Summary) => void;
}

export interface Results {
  readonly manifest: Manifest;
  readonly summary: Summary;
}

export async function sweep(job: Job, world: World, options: SweepOptions): Promise<Results> {
  const { experiment, shard } = job;
  const crew = new Crew(job, Math.max(1, Math.min(options.workers, runCount(experiment, shard))));
  const { promise: stopped, reject } = Promise.withResolvers<never>();
  options.signal.addEventListener("abort", (): void => reject(options.signal.reason));
  let file: ResultsFile | undefined;
  try {
    const survey = await Promise.race([stopped, crew.survey(hasReview(world))]);
    const manifest = manifestOf(job, world, survey);
    const summary = summaryFor(manifest, options.metric);
    if (options.out !== undefined) {
      file = await ResultsFile.open(options.out, manifest);
      if (options.fresh || file.isEmpty) file.start();
      else await file.resume(summary).catch(adviseFresh);
    }
    const format = new RowFormat(experiment, survey.metrics);
    let rows = file?.rows ?? 0;
    const deliver = (lines: readonly string[]): void => {
      options.signal.throwIfAborted();
      file?.append(lines);
      for (const line of lines) {
        const run = runInRow(shard, rows++);
        summary.add(run, format.read(run, line) as Reading);
      }
      options.onProgress(rows, summary);
    };
    options.onProgress(rows, summary);
    await Promise.race([stopped, crew.run(rows, survey, deliver)]);
    file?.finish();
    return { manifest, summary };
  } finally {
    await crew.close();
    file?.close();
  }
}

/** Compares by `metric`, or else by what is usual for the world. */
export function summaryFor(manifest: Manifest, metric?: string): Summary {
  const { experiment: design, type, shard } = manifest;
  const metrics = new RowFormat(design, manifest.metrics).metricColumns;
  const names = [...metrics, "steps"];
  const measure = metric === undefined ? usualMeasure(type, names) : matchName(names, metric);
  if (measure === undefined)
    throw new InputError(`--metric must be ${listOf(names, "or")}, not ${quote(metric)}`);
  const [isGame, whole] = [type === "game", shard.count === 1];
  return new Summary({ design, isGame, metrics, measure, whole });
}

/** `null` is the win rate. In a puzzle any patient player wins, so the excess over the optimum says more. */
function usualMeasure(type: Manifest["type"], names: readonly string[]): string | null {
  if (type === "simulation") return names[0];
  return names.includes("excess") ? "excess" : null;
}

function manifestOf({ experiment, scenarios, shard }: Job, world: World, survey: Survey): Manifest {
  return {
    gridlings: packageVersion(),
    title: world.title,
    type: world.type,
    experiment,
    scenarios: digestOf(JSON.stringify(scenarios)),
    ...survey,
    shard,
    sha256: null,
  };
}

function adviseFresh(error: unknown): never {
  if (!(error instanceof InputError)) throw error;
  throw new InputError(
    `${error.message}. It is left alone: name another file, or start again with --fresh`,
  );
}
