/** Writes a run's files. Each runs it again from the start, so none depends on what the page has kept. */

import type { Raster } from "../../engine/drawing.ts";
import { record, writeRecording } from "../../engine/recording.ts";
import { Run } from "../../engine/run.ts";
import type { Simulation } from "../../engine/world.ts";
import { GifWriter } from "../../lab/gif.ts";
import { MetricsCsv } from "../../lab/metrics-csv.ts";
import { reportOften } from "./report.ts";

type Writer = (run: Run, steps: number, code: readonly string[]) => Blob;

export const WRITERS: Readonly<Record<"recording" | "csv" | "gif", Writer>> = {
  recording(run: Run, steps: number, code: readonly string[]): Blob {
    const audited = run.audit !== null && run.steps === steps ? run : rerun(run, steps, true);
    return new Blob([writeRecording(record(audited, code))], { type: "application/json" });
  },
  csv(run: Run, steps: number): Blob {
    const csv = new MetricsCsv();
    const rows: string[] = [];
    rerun(run, steps, false, (now: Run): unknown => rows.push(csv.row(now.steps, now.metrics())));
    return new Blob([rows.join("")], { type: "text/csv" });
  },
  gif(run: Run, steps: number): Blob {
    const gif = new GifWriter();
    const draw =
      (now: Run): (() => Raster) =>
      (): Raster =>
        (now.world as Simulation).raster(now.state);
    const last = rerun(run, steps, false, (now: Run): void => gif.add(draw(now)));
    const onFrame = (done: number, count: number): void => reportOften(done / count);
    return new Blob([gif.finish(draw(last), onFrame)], { type: "image/gif" });
  },
};

/** Runs a simulation again, against the first run's checksums if it has any. */
function rerun(first: Run, steps: number, audit: boolean, onStep?: (run: Run) => void): Run {
  const { world, params, seed } = first;
  const run = new Run(world, { params, seed, audit: first.audit ?? audit });
  onStep?.(run);
  while (run.steps < steps && run.step()) {
    onStep?.(run);
    reportOften(run.steps / steps);
  }
  return run;
}
