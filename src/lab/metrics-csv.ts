/** A run's metrics as CSV, with a row for each step. */
import { stringify } from "csv-stringify/browser/esm/sync";
import { InputError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import type { Metrics } from "../engine/world.ts";

export class MetricsCsv {
  #names: readonly string[] | null = null;

  /** The text to append for a step. The first call gives the header too. */
  row(step: number, metrics: Metrics): string {
    const names = Object.keys(metrics);
    const header = this.#names === null ? line(["step", ...names.map(columnName)]) : "";
    this.#names ??= names;
    const known = this.#names;
    const stray = names.find((name: string): boolean => !known.includes(name));
    if (stray !== undefined) {
      throw new InputError(
        `the metric ${quote(stray)} first appears at step ${step}, too late for a column: report it from the start`,
      );
    }
    return header + line([step, ...known.map((name: string): number => metrics[name])]);
  }
}

function columnName(metric: string): string {
  return metric === "step" ? `metric.${metric}` : metric;
}

function line(cells: readonly unknown[]): string {
  // Numbers need no quoting, and most rows hold nothing else.
  if (cells.every((cell: unknown): boolean => typeof cell === "number")) return `${cells.join()}\n`;
  return stringify([cells as unknown[]], { escape_formulas: true });
}
