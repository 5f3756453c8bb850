/** A row for each name, with a dot at its value and a bar for its interval. */
import { scaleLinear } from "d3-scale";
import type { Estimate } from "../statistics.ts";
import {
  type Axis,
  bottomAxis,
  type Drawing,
  extentOf,
  FAINT,
  heading,
  headingWidth,
  INK,
  segment,
  type Tick,
  tag,
  text,
  ticksOf,
  widthOf,
} from "./svg.ts";

export interface IntervalRow extends Estimate {
  readonly name: string;
  /** The value in words, written at the right. */
  readonly note: string;
}

export interface IntervalChart {
  readonly title: string;
  readonly x: Axis;
  readonly rows: readonly IntervalRow[];
  /** Where a dashed line stands, such as at a difference of 0. */
  readonly reference?: number;
  /** The room for the names, so that charts above each other line up. */
  readonly namesWidth: number;
}

const ROW = 24;
const TOP = 30;
const PLOT_WIDTH = 340;

export function drawIntervalChart(chart: IntervalChart): Drawing {
  const { rows, reference } = chart;
  const [left, bottom] = [chart.namesWidth + 24, TOP + rows.length * ROW];
  const values = rows.flatMap(({ mean, low, high }: IntervalRow): number[] => [mean, low, high]);
  const extent = extentOf([...values, reference ?? Number.NaN], chart.x);
  const x = scaleLinear(extent, [left, left + PLOT_WIDTH]).nice(5);
  const ticks = ticksOf(x, 5, chart.x);
  const drawRow = ({ name, note, mean, low, high }: IntervalRow, index: number): string => {
    const y = TOP + (index + 0.5) * ROW;
    const words =
      text(name, left - 12, y + 4, "end") + text(note, left + PLOT_WIDTH + 12, y + 4, "start");
    const dot = Number.isFinite(mean) ? tag("circle", { cx: x(mean), cy: y, r: 3.2 }) : "";
    if (!Number.isFinite(low)) return words + dot;
    const cap = (end: number): string => segment(x(end), y - 5, x(end), y + 5, INK);
    return words + segment(x(low), y, x(high), y, INK) + cap(low) + cap(high) + dot;
  };
  const dashed = { ...INK, "stroke-dasharray": "4 3" };
  const body = [
    heading(chart.title, left),
    ...ticks.map(({ at }: Tick): string => segment(at, TOP, at, bottom, FAINT)),
    reference === undefined ? "" : segment(x(reference), TOP, x(reference), bottom, dashed),
    ...rows.map(drawRow),
    bottomAxis(x, ticks, bottom, chart.x.label),
  ];
  const notesWidth = Math.max(...rows.map((row: IntervalRow): number => widthOf(row.note)));
  const width = left + Math.max(PLOT_WIDTH + notesWidth, headingWidth(chart.title)) + 24;
  return { width, height: bottom + 48, body: body.join("") };
}
