import { describe, expect, test } from "vitest";
import { Board } from "../board.ts";
import { GRADE_MOVES, GRADES, LEVELS } from "../levels.ts";
import { puzzleOf, solve } from "../solver/solve.ts";
import { generate, puzzleOfGrade } from "./generate.ts";
import { signatureOf } from "./naming.ts";

function spareCars({ board: line, moves }) {
  const others = Board.load(line).cars.slice(1);
  return others.filter(({ name }) => solve(Board.load(line.replaceAll(name, "o"))).moves === moves);
}

function expectDistinct(puzzles) {
  const signatures = puzzles.map(({ board }) => signatureOf(puzzleOf(Board.load(board))));
  expect(new Set(signatures).size).toBe(puzzles.length);
}

describe("the generator", () => {
  test.each([
    { count: 5, maxMoves: 12 },
    { count: 5, minMoves: 7, maxMoves: 7, walls: 2 },
    { count: 5, maxMoves: 4 },
    { count: 5, size: 4 },
    { count: 5, size: 5, walls: 1 },
    { count: 2, size: 7, minMoves: 6, maxMoves: 8, walls: 3 },
    { count: 1, size: 12, minMoves: 4, maxMoves: 5 },
  ])("makes distinct puzzles for %j, in which every car matters", (request) => {
    const { count, size = 6, walls = 0, minMoves = 1, maxMoves = 99 } = request;
    const puzzles = [...generate({ seed: 1, ...request })];
    expect(puzzles).toHaveLength(count);
    expectDistinct(puzzles);
    for (const puzzle of puzzles) {
      const board = Board.load(puzzle.board);
      expect([board.size, board.walls.length, board.target.name]).toEqual([size, walls, "A"]);
      expect(board.cars.filter(({ length }) => length > 3)).toEqual([]);
      expect(solve(board).moves).toBe(puzzle.moves);
      expect(puzzle.moves).toBeGreaterThanOrEqual(minMoves);
      expect(puzzle.moves).toBeLessThanOrEqual(maxMoves);
      expect(spareCars(puzzle)).toEqual([]);
    }
  });

  test("a seed fixes the puzzles, and a larger count only adds to them", () => {
    const made = (seed, count) => [...generate({ seed, count, maxMoves: 12 })];
    expect(made(5, 4).slice(0, 2)).toEqual(made(5, 2));
    expect(made(6, 2)).not.toEqual(made(5, 2));
  });

  test("lets spare cars in when the puzzles without any run out", () => {
    const puzzles = [...generate({ seed: 1, count: 10, maxMoves: 1 })];
    expectDistinct(puzzles);
    expect(puzzles.map(({ board }) => solve(Board.load(board)).moves)).toEqual(Array(10).fill(1));
  });

  test.each(GRADES.slice(0, 3))("makes a puzzle of grade %s", (grade) => {
    const { board, moves } = puzzleOfGrade(grade, 3);
    expect(solve(Board.load(board)).moves).toBe(moves);
    expect(moves).toBeGreaterThanOrEqual(GRADE_MOVES[grade].minMoves);
    expect(moves).toBeLessThanOrEqual(GRADE_MOVES[grade].maxMoves);
  });

  test.each([
    [{ minMoves: 9, maxMoves: 8 }, "no puzzle needs at least 9 moves and at most 8"],
    [{ minMoves: 52 }, "needs 51 moves, so none needs 52"],
    [{ size: 4, walls: 13 }, "room for 12 walls, not 13"],
    [{ size: 3 }, "size must be a whole number from 4 to 16"],
    [{ size: 4, walls: 12 }, "there seems to be none: the hardest needed 1 move"],
    [
      { size: 4, walls: 12, maxMoves: 1, count: 2 },
      "made 1 of 2, but found no other 4x4 puzzle with 12 walls",
    ],
  ])("ends %j with the reason", (request, message) => {
    expect(() => [...generate({ seed: 1, ...request })]).toThrow(message);
  });

  test("stops when it is told to, and says how far it came", () => {
    const puzzles = generate({ seed: 1, minMoves: 50 }, { shouldStop: (hardest) => hardest >= 10 });
    expect(() => [...puzzles]).toThrow(
      /50 moves or more in the time allowed: the hardest needed 1\d moves/,
    );
  });
});

describe("the built-in levels", () => {
  test("are 25 of each grade, from a few moves to more than 40, easiest first", () => {
    expect(LEVELS.map(({ grade }) => grade)).toEqual(
      GRADES.flatMap((grade) => Array(25).fill(grade)),
    );
    const moves = LEVELS.map((level) => level.moves);
    expect(moves).toEqual(moves.toSorted((a, b) => a - b));
    expect(moves[0]).toBe(3);
    expect(moves.at(-1)).toBeGreaterThan(40);
  });

  test("are distinct, need the moves that they say, and have no car that doesn't matter", () => {
    expectDistinct(LEVELS);
    for (const level of LEVELS) {
      expect(solve(Board.load(level.board)).moves).toBe(level.moves);
      expect(spareCars(level)).toEqual([]);
    }
  });
});
