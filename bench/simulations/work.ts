/** The three jobs, and what every contender reports of one run. */
import type { Timed } from "../measure.ts";

export type Job = "bacteria" | "schelling" | "wolves";

export interface Work {
  /** The turns that agents took. For wolves, the animals alive at the start of each step. */
  readonly updates: number;
  /** Bacteria: the organisms left. Schelling: the mean of own neighbours at the end. Wolves: the sheep's share of the updates. */
  readonly result: number;
}

export interface Sample extends Work {
  readonly cpuMs: number;
}

export function sampleOf({ cpuMs }: Timed<unknown>, work: Work): Sample {
  return { cpuMs, ...work };
}

export const SIDE: number = 100;

/** The cells within `radius` of one, other than itself, on the grid of the two small jobs. */
export function around(cell: number, radius: number): number[] {
  const [column, row] = [cell % SIDE, Math.floor(cell / SIDE)];
  const cells: number[] = [];
  for (let y = Math.max(row - radius, 0); y <= Math.min(row + radius, SIDE - 1); y++) {
    for (let x = Math.max(column - radius, 0); x <= Math.min(column + radius, SIDE - 1); x++) {
      if (x !== column || y !== row) cells.push(y * SIDE + x);
    }
  }
  return cells;
}

/** Takes the 100 steps of wolves and sheep, and counts the work. */
export function graze(step: () => unknown, sheep: () => number, wolves: () => number): Work {
  let [allSheep, allWolves] = [0, 0];
  for (let steps = 0; steps < 100; steps++) {
    allSheep += sheep();
    allWolves += wolves();
    step();
  }
  return { updates: allSheep + allWolves, result: allSheep / (allSheep + allWolves) };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum: number, value: number): number => sum + value, 0) / values.length;
}
