import { describe, expect, test } from "vitest";
import { randomBoard } from "../../../../../tests/support/random-boards.ts";
import { expectToWin } from "../../../../../tests/support/rush-hour.ts";
import { Random } from "../../../../engine/random.ts";
import { Board } from "../../board.ts";
import { Car } from "../../car.ts";
import { LEVELS } from "../../levels.ts";
import { explore, solvePlainly } from "../plain.ts";
import { countStates, puzzleOf, solve } from "../solve.ts";
import { flood } from "./flood.ts";
import { countLarge, searchLarge } from "./index.ts";
import { Layout } from "./layout.ts";
import { Memory } from "./memory.ts";
import { Pairs, refute } from "./pairs.ts";
import { Prover } from "./prover.ts";
import { takeTurns } from "./turns.ts";

const NO_LIMITS = { maxBytes: 2 ** 28, shouldStop: () => false, onBound: () => {} };
const METRICS = ["moves", "steps"] as const;

describe("on small boards with walls", () => {
  const boards = smallBoards();

  test.each(METRICS)("each search agrees with the plain one on the fewest %s", (metric) => {
    for (const board of boards) {
      const fewest = solvePlainly(board, metric)?.length;
      const puzzle = puzzleOf(board);
      const layout = new Layout(puzzle);
      const verdicts = [searchLarge(puzzle, metric, NO_LIMITS)];
      if (layout.range[0] & (1 << layout.exit)) {
        // Alone, so that neither hides a fault of the other.
        const memory = new Memory(NO_LIMITS.maxBytes);
        verdicts.push(takeTurns([new Prover(layout, metric, memory).search()], NO_LIMITS));
        verdicts.push(takeTurns([flood(layout, metric, memory)], NO_LIMITS));
      }
      for (const verdict of verdicts) {
        expect(verdict.type, `${board}`).toBe(fewest === undefined ? "unsolvable" : "solved");
        if (verdict.type !== "solved") continue;
        expect(verdict.slides, `${board}`).toHaveLength(fewest);
        const played = Board.from(board);
        for (const { piece, by } of verdict.slides) {
          if (metric === "steps") expect(Math.abs(by)).toBe(1);
          played.move(played.cars[piece].name, by);
        }
        expect(played.isSolved()).toBe(true);
      }
    }
  });

  test("pairs allow every reachable state, and refute most boards that have no solution", () => {
    let [unsolvable, refuted] = [0, 0];
    for (const board of boards) {
      const layout = new Layout(puzzleOf(board));
      const pairs = new Pairs(layout, new Memory(NO_LIMITS.maxBytes));
      Array.from(pairs.grow());
      for (const visit of explore(board)) {
        const at = layout.piece.map((piece) => visit.board.cars[piece].position);
        const allowed = at.every((p, car) =>
          at.every((q, other) => pairs.allows(car, p, other, q)),
        );
        expect(allowed, `${visit.board}`).toBe(true);
      }
      if (!(layout.range[0] & (1 << layout.exit))) continue;
      const solvable = solvePlainly(board) !== null;
      const verdict = takeTurns([refute(layout, new Memory(NO_LIMITS.maxBytes))], NO_LIMITS);
      if (solvable) expect(verdict.type).toBe("stopped");
      else unsolvable++;
      if (verdict.type === "unsolvable") refuted++;
    }
    expect(refuted).toBeGreaterThan(unsolvable / 2);
  });

  test("the count of states agrees with the plain one", () => {
    for (const board of boards) {
      expect(countLarge(puzzleOf(board), NO_LIMITS)).toBe([...explore(board)].length);
    }
  });

  test("the boards include walls in the last column", () => {
    const walled = boards.filter(({ walls, size }) => walls.some(([, at]) => at === size - 1));
    expect(walled.length).toBeGreaterThan(20);
  });
});

test("the prover finds the optimum of the built-in levels, whose solutions are long", () => {
  for (const { board, moves } of LEVELS.filter((_, index) => index % 4 === 0)) {
    const prover = new Prover(
      new Layout(puzzleOf(Board.load(board))),
      "moves",
      new Memory(2 ** 28),
    );
    expect(takeTurns([prover.search()], NO_LIMITS).slides, board).toHaveLength(moves);
  }
});

test("a board with no solution is proved so, though its states don't fit in memory", () => {
  const board = randomBoard(new Random(25, 10), { size: 10, fill: 0.75, walls: 3 });
  expect(countStates(board, { maxBytes: 2 ** 23 })).toBeNull();
  expect(solve(board, { maxBytes: 2 ** 23 }).solvable).toBe(false);
});

test("blockers that have nothing to do with each other cost no search", () => {
  const board = new Board(16);
  board.add(new Car("A", "h", 2, 7, 0));
  for (let column = 2; column < 16; column++) board.add(new Car(`B${column}`, "v", 2, 7, column));
  let asked = 0;
  expect(solve(board, { shouldStop: () => ++asked > 1 }).moves).toBe(15);
});

test("a board that is solved already needs no move", () => {
  const board = Board.load(`${"o".repeat(26)}AA${"o".repeat(21)}`);
  expect(solve(board)).toEqual({ solvable: true, moves: 0, steps: 0, solution: [] });
  expect(countStates(board)).toBe(6);
});

test("cars reach both ends of the widest board", () => {
  const board = Board.from({
    size: 16,
    walls: [[6, 15]],
    cars: [
      { name: "A", orientation: "h", length: 2, row: 7, column: 0 },
      { name: "B", orientation: "v", length: 8, row: 7, column: 15 },
      { name: "C", orientation: "h", length: 15, row: 15, column: 1 },
    ],
  });
  expect(solve(board).solution).toEqual(["C-1", "B+1", "A+14"]);
  expect(countStates(board)).toBe([...explore(board)].length);
});

test("a board needs as many moves upside down, and the order of its cars changes nothing", () => {
  for (let seed = 0; seed < 25; seed++) {
    const random = new Random(seed);
    const board = randomBoard(random, { size: 11, fill: 0.62, walls: 2 });
    const { size, cars, walls } = board.toJSON();
    const answer = solve(board);
    const shuffled = [cars[0], ...random.shuffle(cars.slice(1))];
    expect(solve(Board.from({ size, walls, cars: shuffled }))).toEqual(answer);
    const mirrored = Board.from({
      size,
      walls: walls.map(([row, column]) => [size - 1 - row, column]),
      cars: cars.map((car) => ({
        ...car,
        row: size - car.row - (car.orientation === "v" ? car.length : 1),
      })),
    });
    expect(solve(mirrored).moves).toBe(answer.moves);
  }
});

describe("limits", () => {
  const hard = randomBoard(new Random(25, 9), { size: 9, fill: 0.8 });
  const FEWEST = 27;

  test("the bound is reported as it rises, and never passes the optimum", () => {
    const bounds = [];
    const answer = solve(hard, { onBound: (bound) => bounds.push(bound) });
    expect(answer.moves).toBe(FEWEST);
    expectToWin(hard, answer);
    expect(bounds.length).toBeGreaterThan(5);
    expect(bounds).toEqual([...new Set(bounds)].sort((a, b) => a - b));
    expect(bounds.at(-1)).toBeLessThanOrEqual(FEWEST);
  });

  test("a search that is asked to stop does so at once, with the bound last reported", () => {
    const bounds = [];
    let asked = 0;
    const answer = solve(hard, {
      shouldStop: () => ++asked >= 20,
      onBound: (bound) => bounds.push(bound),
    });
    expect(answer).toMatchObject({ solvable: null, stopped: "asked", atLeast: bounds.at(-1) });
    expect(asked).toBe(20);
  });

  test("more memory proves a higher bound, and too little is no error", () => {
    const bounds = [0, 400_000, 2_000_000].map((maxBytes) => {
      const answer = solve(hard, { maxBytes });
      expect(answer).toMatchObject({ solvable: null, stopped: "memory" });
      return answer.atLeast;
    });
    expect(bounds[0]).toBe(1);
    expect(bounds[1]).toBeGreaterThan(bounds[0]);
    expect(bounds[2]).toBeGreaterThan(bounds[1]);
    expect(bounds[2]).toBeLessThanOrEqual(FEWEST);
  });

  test("a count that hits a limit is no count", () => {
    const open = randomBoard(new Random(1), { size: 12, fill: 0.5 });
    expect(countStates(open, { maxBytes: 200_000 })).toBeNull();
    expect(countStates(open, { shouldStop: () => true })).toBeNull();
  });
});

/** Boards with few states, by quota: chance alone gives few that are unsolvable for a subtle reason. */
function smallBoards() {
  const wanted = { solved: 120, outOfRange: 20, unsolvable: 25 };
  const boards = [];
  for (let seed = 0; seed < 5000 && Object.values(wanted).some(Boolean); seed++) {
    const random = new Random(seed);
    const size = random.between(4, 7);
    const board = randomBoard(random, {
      size,
      fill: 0.6 + random.next() / 5,
      walls: random.int(3),
      lengths: size === 4 ? [2] : [2, 2, 2, 2, 2, 3, 3, 4],
      reckless: seed % 8 === 0,
    });
    const puzzle = puzzleOf(board);
    if ((countLarge(puzzle, { ...NO_LIMITS, maxBytes: 50_000 }) ?? Infinity) > 1000) continue;
    const { range, exit } = new Layout(puzzle);
    const kind =
      range[0] & (1 << exit) ? searchLarge(puzzle, "moves", NO_LIMITS).type : "outOfRange";
    if (wanted[kind] === 0) continue;
    wanted[kind]--;
    boards.push(board);
  }
  expect(wanted).toEqual({ solved: 0, outOfRange: 0, unsolvable: 0 });
  return boards;
}
