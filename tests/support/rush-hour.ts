// Boards for the tests of Rush Hour, and a check of solutions that uses only the plain rules.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { Board, countStates, solve, splitMove } from "../../src/worlds/rush-hour/index.ts";

/** One move from the end: A+3. */
export const ONE_MOVE = `${"o".repeat(13)}AA${"o".repeat(21)}`;
/** A wall stands before the exit. */
export const WALLED_IN = `${"o".repeat(12)}AAoxoo${"o".repeat(18)}`;
/** 18 moves or 40 steps, and 26,551 positions. */
export const ROOMY = "ooBooCDDBooCoAAoEFoGHHEFIGoJKKILLJMM";
/** 26 moves, which take a search long enough to meet its limits. */
export const LONG = "BBBCCDoooooDAAEooFGoEHHFGIIJKoLLoJKo";

/** The rows of a table of boards with their fewest moves, fewest steps and reachable positions. */
export function readAnswers(
  path: string | URL = new URL("../data/rush-hour/answers.tsv", import.meta.url),
) {
  const rows = readFileSync(path, "utf8").trim().split(/\r?\n/).slice(1);
  return rows.map((row) => {
    const [board, ...values] = row.split("\t");
    const [moves, steps, states] = values.map((value) => (value === "-" ? null : Number(value)));
    return { board, moves, steps, states, name: values[3] };
  });
}

/** Plays an answer's solution, which must win on its last move and be as long as the answer says. */
export function expectToWin(start: Board, { solution, moves, steps }) {
  const board = Board.from(start);
  let cells = 0;
  for (const [name, by] of solution.map(splitMove)) {
    if (board.isSolved()) throw new Error(`${solution} goes on after the win`);
    board.move(name, by);
    cells += Math.abs(by);
  }
  expect([board.isSolved(), solution.length, cells]).toEqual([true, moves, steps]);
}

/** Checks the solver against a row of `readAnswers`. */
export function expectKnownAnswers({ board: line, moves, steps, states }) {
  const board = Board.load(line);
  const both = [solve(board), solve(board, { metric: "steps" })];
  expect([line, both[0].moves, both[1].steps, countStates(board)]).toEqual([
    line,
    moves,
    steps,
    states,
  ]);
  for (const answer of both) {
    expect(answer.solvable).toBe(moves !== null);
    if (answer.solvable) expectToWin(board, answer);
  }
}
