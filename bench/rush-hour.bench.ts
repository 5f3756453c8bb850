/**
 * Rush Hour up to 6x6, as whole processes. `--file FILE` names a file with a board on each line, and
 * `--peer "NAME=COMMAND"` another solver; both may be repeated. `--only PART` runs one part.
 * docs/solver.md says what a peer must print.
 */
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { LEVELS, type Level } from "gridlings/rush-hour";
import { median, printTable, race, type Timed, timeCommand, timeProcess } from "./measure.ts";

type Row = (string | number)[];

/** What a peer prints for a board that it can't represent. */
const SKIPPED = "?";

const { values: flags } = parseArgs({
  options: {
    file: { type: "string", multiple: true },
    peer: { type: "string", multiple: true, default: [] },
    only: { type: "string" },
  },
});
using scratch = mkdtempDisposableSync(join(tmpdir(), "gridlings-bench-"));
const folder = scratch.path;
const boards = LEVELS.map(({ board }: Level): string => board);
const files = flags.file ?? [write("levels.txt", boards, 1000)];

function write(name: string, lines: readonly string[], count: number): string {
  const path = join(folder, name);
  const cycle = (_: unknown, at: number): string => `${lines[at % lines.length]}\n`;
  writeFileSync(path, Array.from({ length: count }, cycle).join(""));
  return path;
}

function linesOf(text: string): string[] {
  return text.trim().split(/\r?\n/);
}

function solve(file: string, workers: number = 1, ...more: string[]): Timed<string> {
  return timeCommand(["solve", file, "--json", "--workers", `${workers}`, ...more]);
}

/** How many boards a peer answered. Throws unless it agrees with us on each. */
function countAgreed(name: string, ours: string, theirs: string): number {
  const expected = linesOf(ours).map((line: string): string => `${JSON.parse(line).moves ?? "-"}`);
  const given = linesOf(theirs).map((line: string): string => line.split(/\s/)[0]);
  const at = expected.findIndex(
    (moves: string, index: number): boolean => ![moves, SKIPPED].includes(given[index]),
  );
  if (at >= 0) throw new Error(`board ${at + 1}: we say ${expected[at]}, and ${name} ${given[at]}`);
  return given.filter((moves: string): boolean => moves !== SKIPPED).length;
}

function compareOn(file: string, label: string): Row[] {
  const names = flags.peer.map((peer: string): string => peer.split("=")[0]);
  const peers = flags.peer.map((peer: string): (() => Timed<string>) => {
    const [program, ...args] = peer.slice(peer.indexOf("=") + 1).split(" ");
    return (): Timed<string> => timeProcess(program, [...args, file]);
  });
  const [ours, ...others] = race([(): Timed<string> => solve(file), ...peers]);
  return [
    [label, "Gridlings", linesOf(ours.result).length, ours.cpuMs, 1],
    ...others.map(
      ({ result, cpuMs }: Timed<string>, at: number): Row => [
        label,
        names[at],
        countAgreed(names[at], ours.result, result),
        cpuMs,
        cpuMs / ours.cpuMs,
      ],
    ),
  ];
}

function peers(): void {
  const hardest = write("one.txt", boards.slice(-1), 1);
  printTable("The fewest moves, with the paths, on one thread", [
    ["Work", "Solver", "Boards", "CPU ms", "Times ours"],
    ...files.flatMap((file: string): Row[] => compareOn(file, basename(file))),
    ...compareOn(hardest, "the last level"),
    [
      "nothing",
      "Node",
      0,
      race([(): Timed<string> => timeProcess(process.execPath, ["-e", "0"])])[0].cpuMs,
      "-",
    ],
  ]);
}

function otherQuestions(): void {
  const rowOf = (file: string): Row => [
    basename(file),
    ...race([
      (): Timed<string> => solve(file, 1, "--metric", "steps"),
      (): Timed<string> => solve(file, 1, "--states"),
    ]).map(({ cpuMs }: Timed<string>): number => cpuMs),
  ];
  printTable("Other questions, in CPU ms", [
    ["File", "--metric steps", "--states"],
    ...files.map(rowOf),
  ]);
}

function twoCores(): void {
  const long = write("long.txt", linesOf(readFileSync(files[0], "utf8")), 60_000);
  const [one, two] = race(
    [1, 2].map(
      (workers: number): (() => Timed<string>) =>
        (): Timed<string> =>
          solve(long, workers),
    ),
  );
  if (one.result !== two.result) throw new Error("two workers gave other answers than one");
  printTable(`60,000 boards of ${basename(files[0])}`, [
    ["Workers", "Wall ms", "CPU ms", "Times one"],
    [1, one.wallMs, one.cpuMs, 1],
    [2, two.wallMs, two.cpuMs, one.wallMs / two.wallMs],
  ]);
}

function memory(): void {
  const peakOnExit =
    'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const rows = [100_000, 1_000_000].map((count: number): Row => {
    const args = ["dist/cli.js", "solve", write("many.txt", boards.slice(0, 15), count), "--json"];
    const { result, cpuMs } = timeProcess(process.execPath, ["--import", peakOnExit, ...args]);
    return [count, cpuMs, Number(linesOf(result).at(-1)) / 1024];
  });
  printTable("Long files of easy boards, on all cores", [["Boards", "CPU ms", "Peak MB"], ...rows]);
}

function generating(): void {
  const requests = [
    "--count 10 --min-moves 25",
    "--count 100",
    "--grade expert",
    "--size 9 --min-moves 15",
  ];
  const rows = requests.map((request: string): Row => {
    const times = ["1", "2", "3"].map(
      (seed: string): number =>
        timeCommand(["generate", "--seed", seed, ...request.split(" ")]).cpuMs,
    );
    return [request, median(times), Math.max(...times)];
  });
  printTable("Generating, on three seeds", [["Request", "Median CPU ms", "Most"], ...rows]);
}

const PARTS = { peers, questions: otherQuestions, cores: twoCores, memory, generate: generating };
for (const [name, part] of Object.entries(PARTS)) if ((flags.only ?? name) === name) part();
