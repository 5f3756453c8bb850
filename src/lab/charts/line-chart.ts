/** Lines over a numeric axis, for sweeps' figures and for the live charts of the browser app. */
import { scaleLinear, scaleLog } from "d3-scale";
import * as d3 from "d3-shape";
import {
  type Axis,
  bottomAxis,
  type Drawing,
  extentOf,
  FAINT,
  heading,
  move,
  type Scale,
  segment,
  type Tick,
  tag,
  text,
  ticksOf,
  widthOf,
} from "./svg.ts";

/** A `y` that is not finite leaves a gap. `low` and `high` are the ends of an interval. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly low?: number;
  readonly high?: number;
}

export interface Series {
  readonly name: string;
  /** In order of `x`. */
  readonly points: readonly Point[];
  readonly colour?: string;
}

export interface LineChart {
  readonly title?: string;
  readonly x: Axis & { readonly log?: boolean };
  readonly y: Axis;
  /** With more than one, a legend names them. Each has the class `chart-series-<index>`. */
  readonly series: readonly Series[];
  /** Marks each point, as suits a few measurements. */
  readonly markers?: boolean;
  readonly width: number;
  /** Without the legend, which adds to it. */
  readonly height: number;
}

// Dashes and markers tell the series apart, so that neither greyscale nor colour blindness loses any.
const COLOURS = ["#0b4f8a", "#c2500a", "#1b7a5a", "#8e3b8f", "#555555", "#a07800"];
const DASHES = [undefined, "7 4", "2 3", "9 3 2 3", "13 4", "9 3 2 3 2 3"];
const MARKERS = [
  d3.symbolCircle,
  d3.symbolSquare,
  d3.symbolTriangle,
  d3.symbolDiamond,
  d3.symbolCross,
  d3.symbolStar,
  d3.symbolWye,
];
const LEGEND_ROW = 18;
const MAX_SPREAD = 20;

/** Draws the chart. `toSvg` makes a document of it. */
export function drawLineChart(chart: LineChart): Drawing {
  const points = chart.series.flatMap((series: Series): readonly Point[] => series.points);
  const legend = drawLegend(chart, chart.title ? 38 : 14);
  const top = (chart.title ? 30 : 10) + legend.height;
  const bottom = chart.height + legend.height - 42;
  const heights = points.flatMap(({ y, low = y, high = y }: Point): number[] => [y, low, high]);
  const count = Math.max(2, Math.round((bottom - top) / 45));
  const y = scaleLinear(extentOf(heights, chart.y), [bottom, top]).nice(count);
  const yTicks = ticksOf(y, count, chart.y);
  const left = 30 + Math.max(0, ...yTicks.map((tick: Tick): number => widthOf(tick.text)));
  const right = chart.width - 18;
  const [x, xTicks] = scaleAcross(chart, points, left, right);
  const grid = yTicks.map(
    ({ at, text: words }: Tick): string =>
      segment(left, at, right, at, FAINT) + text(words, left - 6, at + 4, "end"),
  );
  const turned = { class: "chart-label", transform: `${move(14, (top + bottom) / 2)} rotate(-90)` };
  const body = [
    heading(chart.title, 12),
    legend.body,
    tag("g", { class: "chart-axis" }, grid.join("") + text(chart.y.label, 0, 0, "middle", turned)),
    bottomAxis(x.copy().range([left, right]), xTicks, bottom, chart.x.label),
    ...chart.series.map((series: Series, index: number): string =>
      paint(series, index, drawSeries(chart, index, x, y)),
    ),
  ];
  return { width: chart.width, height: bottom + 42, body: body.join("") };
}

/** A few measured values are their own ticks, if they stand far enough apart. */
function scaleAcross(
  chart: LineChart,
  points: readonly Point[],
  left: number,
  right: number,
): [Scale, Tick[]] {
  const values = [...new Set(points.map((point: Point): number => point.x))];
  const inset = chart.markers ? 16 : 0;
  const scale: Scale = chart.x.log ? scaleLog() : scaleLinear();
  scale.domain(extentOf(values, chart.x)).range([left + inset, right - inset]);
  const own = (chart.markers ? values : [])
    .map((value: number): Tick => ({ at: scale(value), text: String(value) }))
    .sort((a: Tick, b: Tick): number => a.at - b.at);
  const fits = (tick: Tick, index: number): boolean =>
    index === 0 || tick.at - own[index - 1].at > widthOf(tick.text) + 6;
  if (own.length > 0 && own.every(fits)) return [scale, own];
  return [scale, ticksOf(scale, Math.max(2, Math.round((right - left) / 80)), chart.x)];
}

function drawSeries({ series, markers }: LineChart, index: number, x: Scale, y: Scale): string {
  const { points } = series[index];
  const known = (point: Point): boolean => Number.isFinite(point.y);
  // Series stand a little apart, so that their intervals don't hide each other.
  const gap = markers ? Math.min(4, MAX_SPREAD / series.length) : 0;
  const across = (point: Point): number => x(point.x) + gap * (index - (series.length - 1) / 2);
  const line = d3.line<Point>(across, (point: Point): number => y(point.y));
  const marks = (markers ? points.filter(known) : []).map(
    (point: Point): string =>
      drawInterval(point, across(point), y) + marker(index, across(point), y(point.y)),
  );
  return stroke(index, line.defined(known).digits(1)(points) ?? "") + marks.join("");
}

function drawInterval({ low, high }: Point, at: number, y: Scale): string {
  if (!Number.isFinite(low) || !Number.isFinite(high)) return "";
  const [from, to] = [y(low as number), y(high as number)];
  const look = { class: "chart-interval", stroke: "currentColor" };
  const cap = (end: number): string => segment(at - 4, end, at + 4, end, look);
  return segment(at, from, at, to, look) + cap(from) + cap(to);
}

/** The room that a series takes in the legend. */
export function legendWidth(name: string): number {
  return 58 + widthOf(name);
}

function drawLegend({ series, markers, width }: LineChart, top: number): Drawing {
  if (series.length < 2) return { width, height: 0, body: "" };
  let [x, rows] = [12, 1];
  const entries = series.map((each: Series, index: number): string => {
    const room = legendWidth(each.name);
    if (x > 12 && x + room > width) [x, rows] = [12, rows + 1];
    const y = top + (rows - 1) * LEGEND_ROW - 4;
    const sample = stroke(index, `M${x},${y}h40`) + (markers ? marker(index, x + 20, y) : "");
    const entry = paint(each, index, sample) + text(each.name, x + 45, y + 4, "start");
    x += Math.ceil(room);
    return entry;
  });
  const body = tag("g", { class: "chart-legend" }, entries.join(""));
  return { width, height: rows * LEGEND_ROW + 4, body };
}

function paint({ colour }: Series, index: number, content: string): string {
  const color = colour ?? COLOURS[index % COLOURS.length];
  return tag("g", { class: `chart-series chart-series-${index}`, color }, content);
}

function stroke(index: number, path: string): string {
  return tag("path", {
    class: "chart-line",
    d: path,
    fill: "none",
    stroke: "currentColor",
    "stroke-width": 1.6,
    "stroke-linejoin": "round",
    "stroke-dasharray": DASHES[index % DASHES.length],
  });
}

function marker(index: number, x: number, y: number): string {
  const d = d3.symbol(MARKERS[index % MARKERS.length], 34)() ?? "";
  return tag("path", { class: "chart-marker", d, transform: move(x, y), fill: "currentColor" });
}
