/** Prints a summary, and writes its figure. */
import { accessSync, constants, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { groupCount, nameShard } from "../../lab/design.ts";
import type { Experiment } from "../../lab/experiment.ts";
import { writeReport } from "../../lab/report.ts";
import { checkFree, withFile } from "../../node/files.ts";
import { digestOf } from "../../node/sweep/fingerprint.ts";
import type { Results } from "../../node/sweep/sweep.ts";
import type { ResultOptions } from "./options.ts";

const MAX_PLOTTED_GROUPS = 5000;

export async function showResults(
  { manifest, summary }: Results,
  options: ResultOptions,
): Promise<void> {
  const { experiment, shard, title } = manifest;
  if (options.plot !== undefined) {
    const { drawFigure } = await import("../../lab/figure.ts");
    const [path, figure] = [options.plot, drawFigure(summary, title)];
    withFile(path, (): void => writeFileSync(path, figure + stampOf(experiment, figure)));
  }
  if (shard.count > 1)
    process.stderr.write(
      `Shard ${nameShard(shard)} is finished. Join all ${shard.count} with gridlings merge.\n`,
    );
  process.stdout.write(
    options.json ? `${JSON.stringify(summary.groups())}\n` : writeReport(summary),
  );
}

/** Refuses now what would otherwise fail only once the work is done. */
export function checkPlot(experiment: Experiment, { plot, out, force }: ResultOptions): void {
  if (plot === undefined) return;
  if (!/\.svg$/i.test(plot) || plot === out)
    throw new InputError(
      `--plot draws SVG, so it needs a file of its own that ends in .svg, not ${plot}`,
    );
  if (groupCount(experiment) > MAX_PLOTTED_GROUPS)
    throw new InputError(`--plot draws at most ${MAX_PLOTTED_GROUPS} groups`);
  withFile(plot, (): void => accessSync(dirname(plot), constants.W_OK));
  if (!force && !isOwnFigure(plot, experiment)) checkFree(plot);
}

/** The same command may draw its figure again, unless someone has worked on it since. */
function isOwnFigure(path: string, experiment: Experiment): boolean {
  const text = existsSync(path) ? withFile(path, (): string => readFileSync(path, "utf8")) : "";
  const figure = text.slice(0, text.lastIndexOf("<!--"));
  return text === figure + stampOf(experiment, figure);
}

function stampOf(experiment: Experiment, figure: string): string {
  return `<!-- gridlings ${digestOf(JSON.stringify(experiment) + figure)} -->\n`;
}
