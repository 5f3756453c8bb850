/** The bots' brains and their speed. */
import { Run } from "gridlings";
import bots, { type BotsParams } from "gridlings/bots";
import { printTable, time } from "./measure.ts";

type Row = (string | number)[];

/** The brains were developed on seeds below this. */
const FIRST_SEED = 10_000_000;
const SEEDS = 20;
const TICKS = 10_000;

/** Returns the final `neighbours` of each seed. */
function gather(
  params: Partial<BotsParams>,
  seeds: number,
  ticks: number,
  measure: boolean,
): number[] {
  return Array.from({ length: seeds }, (_: unknown, index: number): number => {
    const run = new Run(bots, { params, seed: FIRST_SEED + index });
    while (run.steps < ticks) {
      run.step();
      if (measure) run.metrics();
    }
    return run.metrics().neighbours;
  });
}

const strength: Row[] = [["brain", "mean neighbours", "lowest", "highest"]];
for (const brain of ["classic", "best"]) {
  const ends = gather({ brain }, SEEDS, TICKS, false);
  const mean = ends.reduce((total: number, each: number): number => total + each) / SEEDS;
  strength.push([brain, mean, Math.min(...ends), Math.max(...ends)]);
}
printTable(`Bots: after ${TICKS.toLocaleString("en")} ticks, over ${SEEDS} seeds`, strength);

const USUAL = { width: 40, height: 40, blocks: 150, bots: 20 };
const LARGE = { width: 400, height: 400, blocks: 15_000, bots: 2000 };
const speed: Row[] = [
  ["grid", "bots", "brain", "million bot-turns a CPU second", "with metrics at every tick"],
];
for (const [size, seeds, ticks] of [
  [USUAL, 2 * SEEDS, TICKS],
  [LARGE, 1, 2000],
] as const) {
  for (const brain of ["classic", "best"]) {
    const row: Row = [`${size.width}x${size.height}`, size.bots, brain];
    for (const measure of [false, true]) {
      const { cpuMs } = await time(() => gather({ ...size, brain }, seeds, ticks, measure));
      row.push((size.bots * seeds * ticks) / cpuMs / 1000);
    }
    speed.push(row);
  }
}
printTable("Bots: speed through Run, set-up included", speed);
