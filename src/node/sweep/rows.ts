/**
 * The CSV of an experiment. A row is always one line, so that a kill can only cut the last one. Rows
 * are written and read by the million, so only their words go through the CSV library.
 */
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { writeTyped } from "../../engine/json.ts";
import { printable, quote } from "../../engine/text.ts";
import { type Design, groupAt, groupOfRun, seedOfRun } from "../../lab/design.ts";
import type { Reading } from "../../lab/summary.ts";
import { errorRow, RESULTS, type Result, type Row } from "../../lab/trial.ts";

const RUN_COLUMNS = ["agent", "seed", "steps", "result"];
const OWN_COLUMNS = [...RUN_COLUMNS, "error"];
const MAX_ERROR_LENGTH = 500;

export class RowFormat {
  readonly header: string;
  /** The metrics as the header names them. */
  readonly metricColumns: readonly string[];
  readonly #design: Design;
  readonly #metrics: readonly string[];
  #group: number = -1;
  #groupCells: string = "";

  constructor(design: Design, metrics: readonly string[]) {
    this.#design = design;
    this.#metrics = metrics;
    const varied = Object.keys(design.vary).map(renamer(OWN_COLUMNS, "param"));
    this.metricColumns = metrics.map(renamer([...varied, ...OWN_COLUMNS], "metric"));
    this.header = cellsOf([...varied, ...RUN_COLUMNS, ...this.metricColumns, "error"]);
  }

  write(run: number, { steps, result, metrics, error }: Row): string {
    for (const name in metrics) {
      if (!this.#metrics.includes(name)) return this.write(run, errorRow(noColumn(name), steps));
    }
    const cells = [this.#keyOf(run) + numberCell(steps), result];
    for (const name of this.#metrics) cells.push(numberCell(metrics[name]));
    cells.push(error === "" ? "" : cellsOf([error.slice(0, MAX_ERROR_LENGTH)]));
    return cells.join();
  }

  /** `null` unless the line is a row of this run. */
  read(run: number, line: string): Reading | null {
    const key = this.#keyOf(run);
    if (!line.startsWith(key)) return null;
    const values: number[] = [];
    let result: Result | undefined;
    let from = key.length;
    for (let column = 0; column < this.#metrics.length + 2; column++) {
      const comma = line.indexOf(",", from);
      if (comma < 0) return null;
      const cell = line.slice(from, comma);
      from = comma + 1;
      if (column === 1) result = RESULTS[RESULTS.indexOf(cell as Result)];
      else values.push(cell === "" ? Number.NaN : Number(cell));
    }
    if (result === undefined || (result === "error") !== from < line.length) return null;
    return { result, values, error: result === "error" ? wordsIn(line.slice(from)) : "" };
  }

  /** The cells that say which run a row is, each with its comma. */
  #keyOf(run: number): string {
    const group = groupOfRun(this.#design, run);
    if (group !== this.#group) {
      const { varied, agent } = groupAt(this.#design, group);
      this.#groupCells = cellsOf([...Object.values(varied), agent, ""]);
      this.#group = group;
    }
    return `${this.#groupCells}${seedOfRun(this.#design, run)},`;
  }
}

/** Words that a spreadsheet would run as a formula get a quote mark in front. */
function cellsOf(values: readonly unknown[]): string {
  const plain = (value: unknown): unknown =>
    typeof value === "number" ? value : printable(writeTyped(value).replace(/\s*[\r\n]\s*/g, " "));
  return stringify([values.map(plain)], { escape_formulas: true, eof: false });
}

function wordsIn(cell: string): string {
  return /^".*"$/s.test(cell) ? parse(cell, { relax_quotes: true })[0][0] : cell;
}

function numberCell(value: unknown): string {
  const number = typeof value === "boolean" ? Number(value) : value;
  return Number.isFinite(number) ? String(number) : "";
}

function renamer(taken: readonly string[], prefix: string): (name: string) => string {
  return (name: string): string => (taken.includes(name) ? `${prefix}.${name}` : name);
}

function noColumn(metric: string): string {
  return `the metric ${quote(metric)} has no column: a world must report the same names in every run, from the start`;
}
