import { listOf } from "../../../engine/text.ts";
import world, { GRADES, type Grade, LEVELS } from "../../../worlds/rush-hour/index.ts";
import { type Assignment, assignment } from "../../assignment.ts";
import { type Check, onAverage } from "../../checks.ts";
import type { Case, Frame } from "../../trial.ts";
import starter from "./starter.ts?raw";
import task from "./task.md?raw";
import tests from "./tests.ts?raw";

const MAX_MOVES = 300;

/** Levels that are long to solve but have few boards, so that a plain search is soon marked. */
const PUZZLES: Readonly<Record<Grade, readonly number[]>> = {
  beginner: [1, 6, 10],
  easy: [28, 31, 34],
  medium: [54, 57, 62],
  hard: [77, 80, 87],
  expert: [103, 108, 110],
};

function puzzlesOf(grade: Grade): Case[] {
  return PUZZLES[grade].map((level: number): Case => ({ scenario: { level }, steps: MAX_MOVES }));
}

function isSolved({ facts }: Frame): boolean {
  return facts.result === "won";
}

function isOptimal(end: Frame, { scenario }: Case): boolean {
  return isSolved(end) && end.facts.moves === LEVELS[Number(scenario.level) - 1].moves;
}

function checksFor(grades: readonly Grade[]): Check[] {
  const cases = grades.flatMap(puzzlesOf);
  const puzzles = `all ${cases.length} ${listOf(grades)} puzzles`;
  return [
    onAverage(`solves ${puzzles}`, { cases, measure: isSolved, atLeast: 1 }),
    onAverage(`solves ${puzzles} in the fewest moves`, { cases, measure: isOptimal, atLeast: 1 }),
  ];
}

const rushHour: Assignment = assignment({
  name: "rush-hour",
  world,
  task,
  starter,
  files: {
    "scenario.json": `${JSON.stringify({ level: 1 }, null, 2)}\n`,
    "rush-hour.test.ts": tests.replace("./starter.ts", "./rush-hour.ts"),
  },
  imports: {
    gridlings: ["Agent", "AgentMaker", "Briefing", "Random"],
    "gridlings/rush-hour": ["Board", "Car", "splitMove", "writeMove", "Observation"],
  },
  seconds: 5,
  points: { present: 2, parses: 2, documented: 2, loads: 2, exports: 2 },
  parts: [
    {
      name: "Driver",
      points: 40,
      checks: [GRADES.slice(0, 2), GRADES.slice(2)].flatMap(checksFor),
    },
  ],
});

export default rushHour;
