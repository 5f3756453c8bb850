/** The commands that no other benchmark times, at their usual size and at ten times it. `--only PART` runs one part. */
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Run } from "gridlings";
import bots from "gridlings/bots";
import rushHour from "gridlings/rush-hour";
import { median, printTable, time, timeCommand, timeProcess } from "./measure.ts";

type Row = (string | number)[];

const { values: flags } = parseArgs({ options: { only: { type: "string" } } });
using scratch = mkdtempDisposableSync(join(tmpdir(), "gridlings-bench-"));
const folder = scratch.path;
/** A board whose second car can shuttle for ever. */
const SHUTTLE = "ooooooooooooAAooooooooooBBoooooooooo";

/** `@name` stands for a file in the scratch folder. */
function wordsOf(line: string): string[] {
  const locate = (word: string): string => (word[0] === "@" ? join(folder, word.slice(1)) : word);
  return line.split(" ").map(locate);
}

function startUp(): void {
  const lines = [
    "--help",
    "run wumpus --agent best --seed 1",
    "run bacteria --seed 1",
    "run examples/minesweeper.ts --agent random --seed 1",
    `solve ${SHUTTLE}`,
    "generate --seed 1",
    "check cave",
  ];
  const commands = [
    ["-e", ""],
    ...lines.map((line: string): string[] => ["dist/cli.js", ...wordsOf(line)]),
  ];
  const walls = commands.map((): number[] => []);
  // In turn, so that a busy moment falls on all alike.
  for (let round = 0; round < 11; round++) {
    for (const [at, args] of commands.entries())
      walls[at].push(timeProcess(process.execPath, args).wallMs);
  }
  const rows = ["(bare Node)", ...lines].map(
    (line: string, at: number): Row => [
      line,
      median(walls[at]),
      median(walls[at]) / median(walls[0]),
    ],
  );
  printTable("Small jobs, by the clock; medians", [["Command", "ms", "Times bare Node"], ...rows]);
}

/** Each takes a scale, of 1 or 10, and gives the command. Those that read a file follow its writer. */
const JOBS: Readonly<Record<string, (scale: number) => string>> = {
  "bacteria, 100 steps of 10,000 on 100,000 cells": dish,
  "with --csv": (scale: number): string => `${dish(scale)} --csv @out.csv`,
  "with --gif": (scale: number): string => `${dish(scale)} --gif @out.gif`,
  "with --record": (scale: number): string => `${dish(scale)} --record @dish${scale}.json`,
  "replay of that": (scale: number): string => `replay @dish${scale}.json --json`,
  "bots, 10,000 ticks": yard,
  "bots with --csv": (scale: number): string => `${yard(scale)} --csv @out.csv`,
  "bots with --gif": (scale: number): string => `${yard(scale)} --gif @out.gif`,
  "bots with --record": (scale: number): string => `${yard(scale)} --record @yard${scale}.json`,
  "replay of those": (scale: number): string => `replay @yard${scale}.json`,
  "a list of 100,000 actions, recorded": shuttle,
  "replay of it": (scale: number): string => `replay @jam${scale}.json`,
};

function dish(scale: number): string {
  const scatter = `Eater=${4000 * scale},Floater=${3000 * scale},Divider=${3000 * scale}`;
  return `run bacteria --width 1000 --height ${100 * scale} --environment uniform --scatter ${scatter} --steps 100 --seed 1 --json --force`;
}

function yard(scale: number): string {
  return `run bots --steps ${10_000 * scale} --seed 1 --force`;
}

function shuttle(scale: number): string {
  writeFileSync(join(folder, "actions.txt"), "B+1\nB-1\n".repeat(50_000 * scale));
  return `run rush-hour --board ${SHUTTLE} --actions @actions.txt --record @jam${scale}.json --force`;
}

function largeJobs(): void {
  const rows = Object.entries(JOBS).map(
    ([label, job]: [string, (scale: number) => string]): Row => {
      const cpuMs = (scale: number): number => timeCommand(wordsOf(job(scale))).cpuMs;
      return [label, cpuMs(1), cpuMs(10)];
    },
  );
  printTable("Runs and their files, whole command", [
    ["Job", "CPU ms", "At ten times the size"],
    ...rows,
  ]);
}

async function goingBack(): Promise<void> {
  const rows: Row[] = [];
  for (const steps of [10_000, 100_000]) {
    const [ticks, moves] = [new Run(bots), new Run(rushHour, { params: { board: SHUTTLE } })];
    for (let step = 0; step < steps; step++) {
      ticks.step();
      moves.act(step % 2 === 0 ? "B+1" : "B-1");
    }
    const undo = async (run: { undo(): boolean }): Promise<number> =>
      (await time((): boolean => run.undo())).cpuMs;
    rows.push([steps, await undo(ticks), await undo(moves)]);
  }
  printTable("One undo, in CPU ms", [["At step", "Bots", "Rush Hour"], ...rows]);
}

const PARTS = { start: startUp, large: largeJobs, back: goingBack };
for (const [name, part] of Object.entries(PARTS)) if ((flags.only ?? name) === name) await part();
