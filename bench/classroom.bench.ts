/** The grader: one submission of each assignment, and whole classes. */
import { mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { median, printTable, type Timed, timeCommand } from "./measure.ts";

type Row = (string | number)[];

const ASSIGNMENTS = ["bacteria", "cave", "bots", "wumpus", "rush-hour"];
const SIZES = process.argv.includes("--large") ? [100, 500] : [100];

/** In each ten students, four are right, and six have one of these changes. */
const SLIPS: readonly (readonly [from: string, to: string])[] = [
  ["food >= 3", "food > 3"],
  ["ways.find(", "ways.findLast("],
  ["this.canMove(up)", "this.canMove"],
  ["export class Eater", "class Eater"],
  ["else this.die();", "else this.die(;"],
  ["if (this.canMove(up)) this.move(up);\n    else", "while (this.canMove(up));\n"],
];

function answerPath(name: string): string {
  return `src/classroom/assignments/${name}/answer.ts`;
}

function one(name: string): Row {
  const runs = Array.from(
    { length: 5 },
    (): Timed<string> => timeCommand(["grade", name, answerPath(name), "--json"]),
  );
  const middle = (key: "wallMs" | "cpuMs"): number =>
    median(runs.map((run: Timed<string>): number => run[key])) / 1000;
  return [name, JSON.parse(runs[0].result).score, middle("wallMs"), middle("cpuMs")];
}

function whole(size: number): Row {
  using scratch = mkdtempDisposableSync(join(tmpdir(), "gridlings-"));
  const root = scratch.path;
  const answer = readFileSync(answerPath("bacteria"), "utf8");
  for (let student = 0; student < size; student++) {
    const [from, to] = SLIPS[student % 10] ?? ["", ""];
    mkdirSync(join(root, "class", `${student}`), { recursive: true });
    writeFileSync(join(root, "class", `${student}`, "bacteria.ts"), answer.replace(from, to));
  }
  const { result, wallMs, cpuMs } = timeCommand([
    "grade",
    "bacteria",
    join(root, "class"),
    "--reports",
    join(root, "reports"),
  ]);
  return [size, result.match(/^\d+,50,/gm)?.length ?? 0, wallMs / 1000, cpuMs / 1000];
}

printTable("Grading: one model answer, the whole command, median of 5", [
  ["assignment", "score", "wall s", "CPU s"],
  ...ASSIGNMENTS.map(one),
]);
printTable(`Grading: a class's bacteria, on ${availableParallelism()} cores`, [
  ["students", "with full marks", "wall s", "CPU s"],
  ...SIZES.map(whole),
]);
