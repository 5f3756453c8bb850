/**
 * Experiments: random play, users' agents, two workers against one, and memory.
 * `--gymnasium PYTHON` adds FrozenLake, from a Python that has it. `--only PART` runs one part.
 */
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { median, printTable, type Timed, timeCommand, timeProcess } from "./measure.ts";

type Row = (string | number)[];

const { values: flags } = parseArgs({
  options: { gymnasium: { type: "string" }, only: { type: "string" } },
});
const folder = mkdtempSync(join(tmpdir(), "gridlings-bench-"));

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
  const measure = (label: string, game: string, agent: string, episodes: number): Row => {
    const args = ["compare", game, "--agent", agent, "--episodes", `${episodes}`];
    const { result, wallMs, cpuMs } = timeCommand([...args, "--workers", "1", "--json"]);
    const [{ steps, errors }] = JSON.parse(result);
    if (errors > 0) throw new Error(`${agent} failed`);
    const decisions = steps.mean * episodes;
    return [label, game, decisions, (1000 * decisions) / wallMs, (1000 * decisions) / cpuMs];
  };
  const hasPython = spawnSync("python3", ["-V"]).status === 0;
  const rows = ["cave", "wumpus"].flatMap((game: string): Row[] => [
    measure("module", game, "bench/lab/first.js", game === "cave" ? 100_000 : 2000),
    ...(hasPython
      ? [measure("Python", game, "exec:python3 bench/lab/first.py", game === "cave" ? 20_000 : 200)]
      : []),
  ]);
  printTable("Users' agents in compare, on one worker, whole command", [
    ["Agent", "Game", "Decisions", "A second", "A CPU second"],
    ...rows,
  ]);
}

function twoWorkers(): void {
  const experiments = {
    "long runs (bots)": { world: "bots", seeds: 400, steps: 10_000 },
    "short runs (random wumpus)": { world: "wumpus", seeds: 1_500_000 },
  };
  const rows = Object.entries(experiments).map(([label, experiment]: [string, object]): Row => {
    const [one, two] = [1, 2].map(
      (workers: number): Timed<string> => timeCommand(sweepArguments(experiment, workers)),
    );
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
try {
  for (const [name, part] of Object.entries(PARTS)) if ((flags.only ?? name) === name) await part();
} finally {
  rmSync(folder, { recursive: true });
}
