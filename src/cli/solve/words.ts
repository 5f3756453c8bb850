/** A board's result, as text or as a line of JSON. */
import { plural, printable } from "../../engine/text.ts";
import { Board } from "../../worlds/rush-hour/board.ts";
import type { Layout } from "../../worlds/rush-hour/layout.ts";
import { type Answer, NO_SOLUTION } from "../../worlds/rush-hour/solver/solve.ts";
import type { Orders } from "./task.ts";

export type Limit = "time" | "memory" | "cancelled";

export interface Finding {
  readonly answer: Answer;
  /** `null` unless they were counted to the end. */
  readonly states: number | null;
  /** What cut the search or the count short. */
  readonly limit: Limit | null;
}

const MOVES_A_LINE = 10;

/** One line among many. */
export function writeFinding(label: string, finding: Finding, orders: Orders): string {
  const { answer, states, limit } = finding;
  if (orders.json) {
    // Keys that are undefined are left out.
    const more = { states: orders.states ? states : undefined, stopped: limit ?? undefined };
    return `${JSON.stringify(orders.states || limit ? { ...answer, ...more } : answer)}\n`;
  }
  const solution = answer.moves ? `: ${answer.solution.join(" ")}` : "";
  return `${printable(label)}: ${summarise(finding, orders)}${solution}\n`;
}

export function writeFault(error: string, { json }: Orders): string {
  if (json) return `${JSON.stringify({ solvable: null, ...NO_SOLUTION, error })}\n`;
  return `${printable(error)} (invalid)\n`;
}

/** The board as it was read, and its solution in lines that are easy to follow. */
export function writeSole(layout: Layout, finding: Finding, orders: Orders): string {
  const board = Board.from(layout);
  const picture = board.rows().map((row: string, index: number): string => {
    const cells = row.includes(" ") ? row : [...row].join(" ");
    return `  ${cells}${index === board.exitRow ? "  > exit" : ""}`;
  });
  const summary = summarise(finding, orders);
  const solution = finding.answer.solution ?? [];
  const lead = solution.length > 0 ? "Solved in " : "";
  const lines = [
    ...picture,
    "",
    `${(lead + summary).replace(/^./, (first: string): string => first.toUpperCase())}.`,
  ];
  if (solution.length > 0)
    lines.push(`No solution has fewer ${orders.metric}. Plus is right or down:`, "");
  for (let at = 0; at < solution.length; at += MOVES_A_LINE) {
    lines.push(`  ${solution.slice(at, at + MOVES_A_LINE).join("  ")}`);
  }
  return `${lines.join("\n")}\n`;
}

export function describeBound(atLeast: number, { metric }: Orders): string {
  return `at least ${plural(atLeast, metric === "moves" ? "move" : "step")}`;
}

function summarise({ answer, states, limit }: Finding, orders: Orders): string {
  const cause = limit === null ? "" : describeLimit(limit, orders);
  if (answer.solvable === null)
    return `${cause}: any solution needs ${describeBound(answer.atLeast, orders)}`;
  const result = !answer.solvable
    ? "unsolvable"
    : answer.moves === 0
      ? "already solved"
      : `${plural(answer.moves, "move")}, ${plural(answer.steps, "step")}`;
  if (!orders.states) return result;
  return `${result}, ${states === null ? `states not counted (${cause})` : plural(states, "state")}`;
}

function describeLimit(limit: Limit, { timeLimit, memoryLimit }: Orders): string {
  if (limit === "cancelled") return limit;
  return `stopped at --${limit}-limit ${limit === "time" ? timeLimit : memoryLimit}`;
}
