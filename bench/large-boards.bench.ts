/**
 * Rush Hour above 6x6. Each file named as an argument holds one puzzle, and is solved by the command.
 * Then come seeded random boards: `--boards N` of each kind, from `--seed N`, for `--seconds N` each.
 */
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { type Answer, Board, type Metric, solve, splitMove } from "gridlings/rush-hour";
import { Random } from "../src/engine/random.ts";
import { type Recipe, randomBoard } from "../tests/support/random-boards.ts";
import { median, printTable, type Timed, time, timeProcess } from "./measure.ts";

type Row = (string | number)[];

const ORDERS = 4;
const RECIPES: readonly Recipe[] = [
  { size: 7, fill: 0.75 },
  { size: 8, fill: 0.75, walls: 2 },
  { size: 9, fill: 0.65 },
  { size: 9, fill: 0.8 },
  { size: 10, fill: 0.75, walls: 3 },
  { size: 12, fill: 0.4 },
  { size: 12, fill: 0.7 },
  { size: 12, fill: 0.7, walls: 6 },
  { size: 12, fill: 0.8 },
  { size: 16, fill: 0.5 },
  { size: 16, fill: 0.7 },
];
const SAY_PEAK =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    boards: { type: "string", default: "30" },
    seed: { type: "string", default: "1000" },
    seconds: { type: "string", default: "2" },
    metric: { type: "string", default: "moves" },
  },
});
const metric = flags.metric as Metric;

/** A list of cars gets a new order, but for its first line: the header or the target. */
function shuffled(text: string, seed: number): string {
  if (!text.includes(",")) return text;
  const [first, ...rest] = text.trim().split(/\r?\n/);
  return [first, ...new Random(seed).shuffle(rest)].join("\n");
}

function measureFile(file: string): Row {
  using scratch = mkdtempDisposableSync(join(tmpdir(), "gridlings-bench-"));
  const folder = scratch.path;
  // The name may give the board's size.
  const copy = join(folder, basename(file));
  const command = [
    "--import",
    SAY_PEAK,
    "dist/cli.js",
    "solve",
    copy,
    "--json",
    "--metric",
    metric,
  ];
  const fewest = new Set<number | null>();
  const times: number[] = [];
  let peak = 0;
  for (let seed = 0; seed < ORDERS; seed++) {
    writeFileSync(copy, shuffled(readFileSync(file, "utf8"), seed));
    const { result, cpuMs } = timeProcess(process.execPath, command);
    const lines = result.trim().split("\n");
    fewest.add(JSON.parse(lines[0])[metric]);
    times.push(cpuMs);
    peak = Math.max(peak, Number(lines.at(-1)) / 1024);
  }
  if (fewest.size > 1) throw new Error(`the order of ${file} changed its answer`);
  return [basename(file), [...fewest][0] ?? "none", median(times), Math.max(...times), peak];
}

function solveInTime(board: Board): Answer {
  const started = process.cpuUsage();
  const shouldStop = (): boolean => process.cpuUsage(started).user > Number(flags.seconds) * 1e6;
  return solve(board, { metric, shouldStop });
}

async function measureRecipe(recipe: Recipe): Promise<Row> {
  const runs: Timed<Answer>[] = [];
  for (let index = 0; index < Number(flags.boards); index++) {
    const board = Board.from(randomBoard(new Random(Number(flags.seed) + index), recipe));
    const run = await time((): Answer => solveInTime(board));
    for (const move of run.result.solution ?? []) board.move(...splitMove(move));
    if (run.result.solvable && !board.isSolved()) throw new Error(`no win:\n${board}`);
    runs.push(run);
  }
  const count = (solvable: boolean | null): number =>
    runs.filter(({ result }: Timed<Answer>): boolean => result.solvable === solvable).length;
  const times = runs.map(({ cpuMs }: Timed<Answer>): number => cpuMs);
  times.sort((a: number, b: number): number => a - b);
  return [
    `${recipe.size}x${recipe.size}`,
    `${Math.round(recipe.fill * 100)}%`,
    recipe.walls ?? 0,
    ...[true, false, null].map(count),
    Math.max(...runs.map(({ result }: Timed<Answer>): number => result[metric] ?? 0)),
    median(times),
    times[Math.ceil(0.9 * times.length) - 1],
  ];
}

if (files.length > 0) {
  printTable(`Large boards as whole processes, each in ${ORDERS} orders of its lines`, [
    ["Board", `Fewest ${metric}`, "Median CPU ms", "Worst CPU ms", "Peak MB"],
    ...files.map(measureFile),
  ]);
}
if (Number(flags.boards) > 0) {
  const outcomes = ["Solved", "Unsolvable", "Stopped", `Most ${metric}`];
  const rows: Row[] = [["Size", "Filled", "Walls", ...outcomes, "Median CPU ms", "90th centile"]];
  for (const recipe of RECIPES) rows.push(await measureRecipe(recipe));
  printTable(`${flags.boards} random boards of each kind, for at most ${flags.seconds} s`, rows);
}
