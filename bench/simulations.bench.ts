/**
 * Bacteria, Schelling, and wolves and sheep: ours beside plain code with no engine, and beside peers.
 *
 *     --mesa PYTHON     a Python that has Mesa 3 (by default python3, if it has)
 *     --flocc FOLDER    where Flocc was installed (by default here, if it is)
 *     --baseline FILE   other bacteria too: a module with the five classes, or with `plain` holding them
 *     --side N          the side of the bacteria's grid
 *     --only JOB        bacteria, mixes, schelling, wolves or command
 */
import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { median, printTable, timeProcess } from "./measure.ts";
import { loadFlocc } from "./peers/flocc.ts";
import { type Job, mean, type Sample } from "./simulations/work.ts";

const { values: flags } = parseArgs({
  options: {
    mesa: { type: "string" },
    flocc: { type: "string" },
    baseline: { type: "string" },
    side: { type: "string", default: "1000" },
    only: { type: "string" },
  },
});

interface Contender {
  readonly name: string;
  /** How many processes, and how many runs in each. A slow peer gets fewer. */
  readonly rounds: number;
  readonly runs: number;
  /** The program and its arguments, given those that name the work. */
  command(work: string[]): string[];
}

interface Report {
  readonly samples: Sample[];
  readonly peakMb: number | null;
}

const TITLES: Record<Job, [title: string, result: string]> = {
  bacteria: [`Bacteria, ${flags.side}x${flags.side}, 100 steps`, "Left alive"],
  schelling: ["Schelling, set-up included", "Own neighbours"],
  wolves: ["Wolves and sheep, set-up included", "Sheep's share"],
};

/** The species of a bacteria job, by their initials. The slow peers run only the first. */
const [ALL_SPECIES, ...OTHER_MIXES] = ["EFD", "E", "F", "EF", "D"];

function contenders(job: Job, mix: string): Contender[] {
  const large = job === "bacteria";
  const inNode = (name: string, ...args: string[]): Contender => ({
    name,
    rounds: mix === ALL_SPECIES ? 3 : 1,
    runs: large ? 3 : 11,
    command: (work: string[]): string[] => [
      process.execPath,
      "build/bench/simulate.js",
      ...work,
      ...args,
    ],
  });
  const all = [inNode("Gridlings", "ours"), inNode("plain code", "plain")];
  if (large && flags.baseline) all.push(inNode(basename(flags.baseline), "plain", flags.baseline));
  if (!large && floccFolder) {
    all.push({ ...inNode("Flocc", "flocc", floccFolder), rounds: 1, runs: 5 });
  }
  if (python && mix === ALL_SPECIES) {
    const command = (work: string[]): string[] => [python, "bench/peers/mesa_models.py", ...work];
    all.push({ name: "Mesa", rounds: 1, runs: large ? 1 : 3, command });
  }
  return all;
}

function compare(job: Job, mix: string = ALL_SPECIES): void {
  const all = contenders(job, mix);
  const reports: Report[][] = all.map((): Report[] => []);
  // In turn, so that a busy moment falls on all alike.
  for (let round = 0; round < all[0].rounds; round++) {
    all.forEach(({ rounds, runs, command }: Contender, at: number): void => {
      const [program, ...args] = command([job, `${runs}`, flags.side, mix]);
      if (round < rounds) reports[at].push(JSON.parse(timeProcess(program, args).result));
    });
  }
  const rows = all.map(({ name }: Contender, at: number): (string | number)[] => {
    checkSameWork(job, name, reports[at][0].samples, reports[0][0].samples);
    const [cpuMs, updates] = [middle(reports[at], "cpuMs"), middle(reports[at], "updates")];
    return [
      name,
      cpuMs,
      cpuMs / middle(reports[0], "cpuMs"),
      median(reports[at].map(({ samples }: Report): number => samples[0].cpuMs)),
      updates / cpuMs / 1000,
      median(reports[at].map(({ peakMb }: Report): number => peakMb ?? Number.NaN)),
      updates,
      middle(reports[at], "result"),
    ];
  });
  const [title, result] = TITLES[job];
  const times = ["CPU ms", "Times ours", "First run", "Million updates a second"];
  const species = job === "bacteria" ? `, species ${mix}` : "";
  printTable(`${title}${species}; medians`, [
    ["", ...times, "Peak MB", "Updates", result],
    ...rows,
  ]);
}

function middle(reports: readonly Report[], key: keyof Sample): number {
  const samples = reports.flatMap((report: Report): Sample[] => report.samples);
  return median(samples.map((sample: Sample): number => sample[key]));
}

/** Bacteria must agree exactly. The other jobs draw on each contender's own generator, so their means must be close. */
function checkSameWork(job: Job, name: string, theirs: Sample[], ours: Sample[]): void {
  const exact = job === "bacteria";
  for (const key of ["updates", "result"] as const) {
    const [got, expected] = [theirs, exact ? ours.slice(0, theirs.length) : ours].map(
      (samples: Sample[]): number => mean(samples.map((sample: Sample): number => sample[key])),
    );
    if (!(Math.abs(got - expected) <= (exact ? 0 : 0.06 * expected))) {
      throw new Error(`${name} did other work on ${job}: ${key} is ${got}, and ours ${expected}`);
    }
  }
}

function throughCommand(): void {
  const each = Math.floor(Number(flags.side) ** 2 / 30);
  const scatter = `Eater=${each},Floater=${each},Divider=${each}`;
  const dish = `--width ${flags.side} --height ${flags.side} --environment uniform`;
  const sayPeak = `data:text/javascript,process.on("exit",()=>process.stdout.write(String(process.resourceUsage().maxRSS)))`;
  const rows = [
    `bacteria ${dish} --scatter ${scatter} --steps 100`,
    "examples/schelling.ts",
    "examples/wolves-and-sheep.ts",
  ].map((words: string): (string | number)[] => {
    const args = ["--import", sayPeak, "dist/cli.js", "run", ...words.split(" "), "--seed", "1"];
    const runs = [1, 2, 3].map((): number[] => {
      const { result, cpuMs, wallMs } = timeProcess(process.execPath, [...args, "--json"]);
      return [cpuMs, wallMs, Number(result.trim().split("\n").at(-1)) / 1024];
    });
    const column = (at: number): number => median(runs.map((run: number[]): number => run[at]));
    return [`run ${words}`, ...[0, 1, 2].map(column)];
  });
  printTable("The whole command; medians", [["", "CPU ms", "Wall ms", "Peak MB"], ...rows]);
}

function findMesa(): string | undefined {
  const found = spawnSync("python3", ["-c", "import mesa.discrete_space"]).status === 0;
  return found ? "python3" : void console.error("Mesa is left out: name its Python with --mesa.");
}

function findFlocc(): string | undefined {
  try {
    loadFlocc(".");
    return ".";
  } catch {
    return void console.error("Flocc is left out: name its folder with --flocc.");
  }
}

const python = flags.mesa ?? findMesa();
const floccFolder = flags.flocc ?? findFlocc();
const wanted = (part: string): boolean => (flags.only ?? part) === part;
for (const job of ["bacteria", "schelling", "wolves"] as const) if (wanted(job)) compare(job);
if (wanted("mixes")) for (const mix of OTHER_MIXES) compare("bacteria", mix);
if (wanted("command")) throughCommand();
