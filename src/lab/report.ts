/** A summary in words, for the terminal. */
import { writeTyped } from "../engine/json.ts";
import type { Params } from "../engine/params.ts";
import { plural, printable } from "../engine/text.ts";
import type { Estimate } from "./statistics.ts";
import { type Cause, type GroupSummary, measureOf, type Summary } from "./summary.ts";

interface Column {
  readonly title: string;
  readonly left?: boolean;
  cell(group: GroupSummary): string;
}

const MAX_LISTED_CAUSES = 10;

/** A table with a line for each group, then what its columns mean, then the errors. */
export function writeReport(summary: Summary): string {
  const groups = summary.groups();
  if (groups.length === 0) return "No runs.\n";
  const columns = columnsOf(summary, groups).map(({ title, left, cell }: Column): string[] => {
    const cells = [title, ...groups.map(cell)].map(printable);
    const width = cells.reduce(
      (most: number, text: string): number => Math.max(most, text.length),
      0,
    );
    return cells.map((text: string): string => (left ? text.padEnd(width) : text.padStart(width)));
  });
  const table = columns[0].map((_: string, line: number): string =>
    columns.map((cells: string[]): string => cells[line]).join("  "),
  );
  return `${[...table, "", ...notesOn(summary, groups), ...listErrors(groups)].join("\n")}\n`;
}

/** A value with its interval: `76.1% (73.4 to 78.6)`. With `signed`, a rate is in percentage points. */
export function describeEstimate(
  { mean, low, high }: Estimate,
  { percent = false, signed = false }: { percent?: boolean; signed?: boolean },
): string {
  if (Number.isNaN(mean)) return "-";
  const decimals = percent ? 1 : decimalsFor(high - low || mean / 10);
  const show = (value: number): string =>
    `${signed && value > 0 ? "+" : ""}${fixed(percent ? value * 100 : value, decimals)}`;
  const interval = Number.isNaN(low) ? "" : ` (${show(low)} to ${show(high)})`;
  return `${show(mean)}${percent && !signed ? "%" : ""}${interval}`;
}

/** Varied values as `size 5, players 2`. */
export function describeParams(params: Params): string {
  return Object.keys(params)
    .map((name: string): string => `${name} ${writeTyped(params[name])}`)
    .join(", ");
}

export function nameGroup({ params, agent }: Pick<GroupSummary, "params" | "agent">): string {
  return [describeParams(params), agent].filter(Boolean).join(", ");
}

function columnsOf({ options }: Summary, groups: readonly GroupSummary[]): Column[] {
  const { design, isGame, metrics, measure } = options;
  const count = (title: string, key: "episodes" | "errors" | "unfinished"): Column => ({
    title,
    cell: (group: GroupSummary): string => String(group[key]),
  });
  const varied = (name: string): Column => ({
    title: name,
    left: true,
    cell: (group: GroupSummary): string => writeTyped(group.params[name]),
  });
  const withInterval = (name: string | null): Column => ({
    title: name ?? "win rate",
    cell: (group: GroupSummary): string =>
      describeEstimate(measureOf(group, name), { percent: name === null }),
  });
  const mean = (name: string): Column => ({
    title: name,
    cell: (group: GroupSummary): string => describeMean(measureOf(group, name).mean),
  });
  const agent = { title: "agent", left: true, cell: (group: GroupSummary): string => group.agent };
  const difference: Column = {
    title: "difference",
    cell: (group: GroupSummary): string =>
      group.difference
        ? describeEstimate(group.difference, { percent: measure === null, signed: true })
        : "",
  };
  const others = ["steps", ...metrics].filter((name: string): boolean => name !== measure);
  return [
    ...Object.keys(design.vary).map(varied),
    ...(design.agents.length > 0 ? [agent] : []),
    count("runs", "episodes"),
    ...(isGame && measure !== null ? [withInterval(null)] : []),
    withInterval(measure),
    ...(groups.some(isPaired) ? [difference] : []),
    count("errors", "errors"),
    count("unfinished", "unfinished"),
    ...others.map(mean),
  ];
}

function notesOn({ options }: Summary, groups: readonly GroupSummary[]): string[] {
  const { design, measure } = options;
  const notes = [
    "Brackets hold 95% intervals. Steps and metrics are means over the runs without an error.",
  ];
  const what = measure ?? "win rate, in points,";
  if (groups.some(isPaired))
    notes.push(
      printable(`The difference is in ${what} from ${design.agents[0]} on the same seeds.`),
    );
  return notes;
}

function listErrors(groups: readonly GroupSummary[]): string[] {
  const lines = groups.flatMap((group: GroupSummary): string[] =>
    group.causes.map(({ error, count, seed }: Cause): string => {
      const where = [nameGroup(group), plural(count, "run"), `first with seed ${seed}`];
      return printable(`  ${where.filter(Boolean).join(", ")}: ${error}`);
    }),
  );
  if (lines.length === 0) return [];
  const more = lines.length > MAX_LISTED_CAUSES ? ["  and others"] : [];
  return ["", "Errors:", ...lines.slice(0, MAX_LISTED_CAUSES), ...more];
}

function isPaired(group: GroupSummary): boolean {
  return group.difference !== null;
}

function describeMean(mean: number): string {
  return Number.isNaN(mean) ? "-" : mean.toFixed(decimalsFor(mean / 10));
}

/** `toFixed` alone would write a value just below zero as "-0". */
function fixed(value: number, decimals: number): string {
  return Number(value.toFixed(decimals)).toFixed(decimals);
}

/** Enough decimals to show two figures of `size`. */
function decimalsFor(size: number): number {
  return size === 0 ? 0 : Math.min(8, Math.max(0, 1 - Math.floor(Math.log10(Math.abs(size)))));
}
