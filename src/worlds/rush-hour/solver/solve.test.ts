import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomBoard } from "../../../../tests/support/random-boards.ts";
import {
  expectKnownAnswers,
  expectToWin,
  LONG,
  ONE_MOVE,
  ROOMY,
  readAnswers,
  WALLED_IN,
} from "../../../../tests/support/rush-hour.ts";
import { Random } from "../../../engine/random.ts";
import { Board } from "../board.ts";
import { hardestLanes } from "./lanes/index.ts";
import { explore, solvePlainly } from "./plain.ts";
import { countStates, limitsOf, puzzleOf, search, solve } from "./solve.ts";

/** Boards of every kind: with walls, long cars, and cars ahead of the target. Few are roomy, since the plain search is slow. */
function anyBoard(size: number) {
  const recipe = fc.record({
    fill: fc.constantFrom(0.7, 0.75, 0.8, size < 6 ? 0.4 : 0.85),
    walls: fc.nat(2),
    lengths: fc.constantFrom([2, 2, 3], [2], [2, 2, 2, 3, size - 1]),
    reckless: fc.constantFrom(false, false, false, true),
  });
  return fc
    .noBias(fc.tuple(fc.nat(), recipe))
    .map(([seed, rest]) => randomBoard(new Random(seed), { size, ...rest }));
}

test("300 boards have their known moves, steps and states", () => {
  const answers = readAnswers();
  expect(answers).toHaveLength(300);
  answers.forEach(expectKnownAnswers);
});

describe.each([
  [4, 150],
  [5, 150],
  [6, 60],
])("on boards of size %d", (size, numRuns) => {
  test.each(["moves", "steps"] as const)(
    "the fewest %s are those of the plain search",
    async (metric) => {
      await fc.assert(
        fc.property(anyBoard(size), (board) => {
          const answer = solve(board, { metric });
          expect(answer[metric]).toBe(solvePlainly(board, metric)?.length ?? null);
          if (answer.solvable) expectToWin(board, answer);
        }),
        { numRuns },
      );
    },
  );

  test("the states are those of the plain search", async () => {
    await fc.assert(
      fc.property(anyBoard(size), (board) => countStates(board) === [...explore(board)].length),
      { numRuns },
    );
  });

  test("the hardest position is as hard as the hardest of all", async () => {
    const isAlone = (board) =>
      board.cars.filter((car) => car.horizontal && car.lane === board.exitRow).length === 1;
    await fc.assert(
      fc.property(anyBoard(size).filter(isAlone), (board) => {
        const hardest = hardestLanes(puzzleOf(board), 300);
        fc.pre(hardest !== null);
        const all = Array.from(explore(board), (visit) => solve(visit.board).moves);
        expect(hardest.moves).toBe(Math.max(...all));
        expect(search(hardest.puzzle, "moves", limitsOf({})).slides).toHaveLength(hardest.moves);
      }),
      { numRuns: 40 },
    );
  });
});

test("a solved board needs no moves, and a walled-in one is unsolvable", () => {
  const board = Board.load(ONE_MOVE);
  board.move("A", 3);
  expect(solve(board)).toEqual({ solvable: true, moves: 0, steps: 0, solution: [] });
  expect(solve(Board.load(WALLED_IN))).toEqual({
    solvable: false,
    moves: null,
    steps: null,
    solution: null,
  });
});

test("the fewest steps in a row of one car are written as one move", () => {
  expect(solve(Board.load(ONE_MOVE), { metric: "steps" }).solution).toEqual(["A+3"]);
});

test("a larger board goes to the other search, and keeps its names", () => {
  const board = Board.load("X,H,1,4,2\nAB,V,5,3,3", { size: 7 });
  const answer = solve(board);
  expect(answer.solution).toEqual([expect.stringMatching(/^AB[+-]2$/), "X+5"]);
  expect(countStates(board)).toBe([...explore(board)].length);
});

describe("limits", () => {
  test.each([
    ["asked", { shouldStop: () => true }],
    ["memory", { maxBytes: 1 }],
  ])("a search that is stopped (%s) claims only the bound that it reported", (why, limits) => {
    const bounds = [];
    const answer = solve(Board.load(LONG), { ...limits, onBound: (bound) => bounds.push(bound) });
    expect(answer).toMatchObject({
      solvable: null,
      solution: null,
      stopped: why,
      atLeast: bounds.at(-1),
    });
    expect(answer.atLeast).toBeGreaterThan(20);
    expect(answer.atLeast).toBeLessThanOrEqual(26);
  });

  test("a count that is stopped gives no number", () => {
    expect(countStates(Board.load(ROOMY), { shouldStop: () => true })).toBeNull();
  });

  test("a search is not disturbed by another inside its callback", () => {
    const shouldStop = () => solve(Board.load(ONE_MOVE)).moves !== 1;
    expect(countStates(Board.load(ROOMY), { shouldStop })).toBe(26_551);
  });
});
