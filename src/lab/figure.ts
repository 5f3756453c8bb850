/** A summary as a figure: lines if a number was varied, and otherwise a row for each group. */
import type { Params } from "../engine/params.ts";
import { plural } from "../engine/text.ts";
import { drawIntervalChart, type IntervalRow } from "./charts/interval-chart.ts";
import { drawLineChart, legendWidth, type Point, type Series } from "./charts/line-chart.ts";
import { type Axis, arrange, type Drawing, headingWidth, toSvg, widthOf } from "./charts/svg.ts";
import type { Design } from "./design.ts";
import { describeEstimate, describeParams, nameGroup } from "./report.ts";
import type { Estimate } from "./statistics.ts";
import { type GroupSummary, measureOf, type Summary } from "./summary.ts";

/** More lines than this can't be told apart, so they go to panels of their own. */
const MAX_SERIES = 6;

export function drawFigure(summary: Summary, world: string): string {
  const { design, measure } = summary.options;
  const groups = summary.groups();
  const across = nameAcross(design);
  // A lone agent is named once, and not in the legend.
  const title = design.agents.length === 1 && across ? `${world}, ${design.agents[0]}` : world;
  const panels =
    across === undefined ? drawRows(summary, title) : drawLines(summary, across, title);
  const errors = groups.reduce((sum: number, group: GroupSummary): number => sum + group.errors, 0);
  const caption = [
    `Bars are 95% intervals; ${plural(design.seeds, "seed")} for each point.`,
    ...(errors > 0 ? [`${plural(errors, "run")} ended in an error.`] : []),
  ];
  const columns = across === undefined ? 1 : Math.ceil(Math.sqrt(panels.length));
  return `${toSvg(arrange(panels, columns, caption), `${title}: ${axisOf(measure).label}`, "white")}\n`;
}

/** The varied number with the most values, which makes the longest lines and the fewest. */
function nameAcross({ vary }: Design): string | undefined {
  return Object.keys(vary)
    .filter((name: string): boolean => vary[name].length > 1 && vary[name].every(Number.isFinite))
    .sort((a: string, b: string): number => vary[b].length - vary[a].length)[0];
}

function drawRows(summary: Summary, title: string): Drawing[] {
  const { design, measure } = summary.options;
  const groups = summary.groups();
  const percent = measure === null;
  const rowOf = (group: GroupSummary, value: Estimate, signed: boolean): IntervalRow => ({
    ...value,
    name: nameGroup(group),
    note: describeEstimate(value, { percent, signed }),
  });
  const rows = groups.map(
    (group: GroupSummary): IntervalRow => rowOf(group, measureOf(group, measure), false),
  );
  const differences = groups.flatMap((group: GroupSummary): IntervalRow[] =>
    group.difference ? [rowOf(group, group.difference, true)] : [],
  );
  const namesWidth = Math.max(...rows.map((row: IntervalRow): number => widthOf(row.name)));
  const values = drawIntervalChart({ title, x: axisOf(measure), rows, namesWidth });
  if (differences.length === 0) return [values];
  const paired = drawIntervalChart({
    title: `Paired difference from ${design.agents[0]}`,
    x: { label: `difference in ${measure ?? "win rate"}`, percent },
    rows: differences,
    reference: 0,
    namesWidth,
  });
  return [values, paired];
}

function drawLines(summary: Summary, across: string, title: string): Drawing[] {
  const { design, measure } = summary.options;
  const groups = summary.groups();
  const others = ({ params: { [across]: _, ...rest } }: GroupSummary): Params => rest;
  const nameLine = (group: GroupSummary): string =>
    nameGroup({ params: others(group), agent: design.agents.length > 1 ? group.agent : "" });
  const onePanel = splitBy(groups, nameLine).length <= MAX_SERIES;
  const pointOf = (group: GroupSummary): Point => {
    const { mean, low, high } = measureOf(group, measure);
    return { x: group.params[across] as number, y: mean, low, high };
  };
  const seriesOf = ([name, members]: [string, GroupSummary[]]): Series => ({
    name,
    points: members.map(pointOf).sort((a: Point, b: Point): number => a.x - b.x),
  });
  const values = (design.vary[across] as number[]).toSorted(
    (a: number, b: number): number => a - b,
  );
  const log = values[0] > 0 && values[values.length - 1] >= 100 * values[0] && isGeometric(values);
  // All panels share one scale, so that they can be compared by eye.
  const reach = groups
    .map(pointOf)
    .flatMap(({ y, low = y, high = y }: Point): number[] => [y, low, high]);
  const axis = axisOf(measure);
  const panels = splitBy(groups, (group: GroupSummary): string =>
    onePanel ? "" : describeParams(others(group)),
  );
  const titleOf = (name: string): string => (name === "" ? title : `${title}, ${name}`);
  const nameSeries = onePanel ? nameLine : (group: GroupSummary): string => group.agent;
  const width = Math.max(
    panels.length > 1 ? 380 : 560,
    ...panels.map(([name]: [string, unknown]): number => headingWidth(titleOf(name)) + 24),
    ...groups.map((group: GroupSummary): number => legendWidth(nameSeries(group)) + 24),
  );
  return panels.map(
    ([name, members]: [string, GroupSummary[]]): Drawing =>
      drawLineChart({
        title: titleOf(name),
        x: {
          label: log ? `${across} (log scale)` : across,
          log,
          whole: values.every(Number.isInteger),
        },
        y: { ...axis, include: reach.concat(axis.include ?? []) },
        series: splitBy(members, nameSeries).map(seriesOf),
        markers: true,
        width,
        height: panels.length > 1 ? 260 : 360,
      }),
  );
}

function axisOf(measure: string | null): Axis {
  if (measure === null) return { label: "win rate", percent: true, include: [0, 1] };
  return { label: `mean ${measure}` };
}

/** Whether most of the sorted values would crowd into the first part of a linear axis. */
function isGeometric(values: readonly number[]): boolean {
  return values[(values.length - 1) >> 1] <= values[values.length - 1] / 5;
}

function splitBy<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  const parts = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!parts.has(key)) parts.set(key, []);
    parts.get(key)?.push(item);
  }
  return [...parts];
}
