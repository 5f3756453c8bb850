/**
 * Experiments: random play, users' agents, two workers against one, and memory.
 * `--gymnasium PYTHON` adds FrozenLake, from a Python that has it. `--only PART` runs one part.
 */
import { spawn, spawnSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { median, printTable, race, type Timed, timeCommand, timeProcess } from "./measure.ts";

type Row = (string | number)[];

const { values: flags } = parseArgs({
  options: { gymnasium: { type: "string" }, only: { type: "string" } },
});
using scratch = mkdtempDisposableSync(join(tmpdir(), "gridlings-bench-"));
const folder = scratch.path;

/** About 100,000 decisions each. In `run` the agent paces to and fro; in the cave the monster would end that. */
const AGENT_JOBS = [
  "compare cave --episodes 15000 --workers 1",
  "compare wumpus --episodes 220 --workers 1",
  "compare rush-hour --episodes 100 --workers 1",
  "compare cave --episodes 15000 --workers 2",
  "compare wumpus --episodes 220 --workers 2",
  "compare rush-hour --episodes 100 --workers 2",
  "run wumpus --pits 0 --bats 0 --seed 3 --steps 100000",
  "run rush-hour --level 60 --seed 3 --steps 100000",
];

function randomPlay(): void {
  const rate = (program: string, args: string[]): number =>
    Number(timeProcess(program, args).result);
  const peer = flags.gymnasium ? rate(flags.gymnasium, ["bench/lab/frozen_lake.py"]) : undefined;
  const rows = ["cave", "wumpus", "rush-hour"].map((game: string): Row => {
    const ours = rate(process.execPath, ["build/bench/random-play.js", game]);
    return [game, ours, peer ? ours / peer : "-"];
  });
  printTable("Random play through the library, observations and set-up included", [
    ["Game", "Actions a CPU second", "Times FrozenLake"],
    ...rows,
    ...(peer ? [["Gymnasium's FrozenLake", peer, 1]] : []),
  ]);
}

function usersAgents(): void {
  const hasPython = spawnSync("python3", ["-V"]).status === 0;
  const agents = [["module", "bench/lab/first.js"]];
  if (hasPython) agents.push(["Python", "exec:python3 bench/lab/first.py"]);
  const rows = agents.flatMap(([label, agent]: string[]): Row[] =>
    AGENT_JOBS.map((job: string): Row => {
      const args = job.split(" ");
      const { result, wallMs, cpuMs } = timeCommand([...args, "--agent", agent, "--json"]);
      const count = decisionsIn(result);
      return [label, job, count, (1000 * count) / wallMs, (1000 * count) / cpuMs];
    }),
  );
  printTable("Users' agents, whole command", [
    ["Agent", "Command", "Decisions", "A second", "A CPU second"],
    ...rows,
  ]);
}

function decisionsIn(json: string): number {
  const result = JSON.parse(json);
  if (!Array.isArray(result)) return result.steps;
  const [{ steps, episodes, errors }] = result;
  if (errors > 0) throw new Error("the agent failed");
  return steps.mean * episodes;
}

function twoWorkers(): void {
  const experiments = {
    "long runs (bots)": { world: "bots", seeds: 400, steps: 10_000 },
    "short runs (random wumpus)": { world: "wumpus", seeds: 1_500_000 },
  };
  const rows = Object.entries(experiments).map(([label, experiment]: [string, object]): Row => {
    const [one, two] = race([
      (): Timed<string> => timeCommand(sweepArguments(experiment, 1)),
      (): Timed<string> => timeCommand(sweepArguments(experiment, 2)),
    ]);
    if (one.result !== two.result) throw new Error("the summaries differ");
    return [
      label,
      one.wallMs / 1000,
      two.wallMs / 1000,
      one.wallMs / two.wallMs,
      two.cpuMs / one.cpuMs,
    ];
  });
  printTable("Two workers against one, whole command", [
    ["Sweep", "One (s)", "Two (s)", "Speed-up", "CPU time, two over one"],
    ...rows,
  ]);
}

function smallJob(): void {
  const wall = (args: string[]): number =>
    median(Array.from({ length: 7 }, (): number => timeProcess(process.execPath, args).wallMs));
  printTable("A small job", [
    ["Command", "ms"],
    ["bare Node", wall(["-e", ""])],
    [
      "compare, 100 random games",
      wall("dist/cli.js compare wumpus --agents random --episodes 100".split(" ")),
    ],
  ]);
}

async function memory(): Promise<void> {
  if (process.platform !== "linux") return;
  const rows: Row[] = [];
  for (const seeds of [100_000, 1_000_000, 3_000_000]) {
    const args = ["dist/cli.js", ...sweepArguments({ world: "wumpus", seeds }, 2)];
    const child = spawn(process.execPath, args, { stdio: "ignore" });
    let [own, worker] = [0, 0];
    for (; child.exitCode === null; await pause(50)) {
      own = Math.max(own, peakMb(`${child.pid}`));
      worker = Math.max(
        worker,
        ...readProc(`${child.pid}/task/${child.pid}/children`).split(" ").map(peakMb),
      );
    }
    rows.push([seeds, own, worker]);
  }
  printTable("Peak memory of a sweep", [["Runs", "The command (MB)", "Each worker (MB)"], ...rows]);
}

function sweepArguments(experiment: object, workers: number): string[] {
  const [file, out] = [join(folder, "experiment.json"), join(folder, "results.csv")];
  writeFileSync(file, JSON.stringify(experiment));
  return ["sweep", file, "--out", out, "--fresh", "--workers", `${workers}`];
}

function peakMb(pid: string): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readProc(`${pid}/status`))?.[1] ?? 0) / 1024;
}

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    // The process has just ended.
    return "";
  }
}

const PARTS = {
  play: randomPlay,
  agents: usersAgents,
  workers: twoWorkers,
  small: smallJob,
  memory,
};
for (const [name, part] of Object.entries(PARTS)) if ((flags.only ?? name) === name) await part();
