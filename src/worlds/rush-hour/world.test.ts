import { describe, expect, test } from "vitest";
import { ONE_MOVE, ROOMY, WALLED_IN } from "../../../tests/support/rush-hour.ts";
import { Random } from "../../engine/random.ts";
import { Run } from "../../engine/run.ts";
import { LEVELS } from "./levels.ts";
import { scenarios } from "./params.ts";
import { rushHour } from "./world.ts";

/** B must go down 3 before A can leave. */
const TWO_MOVES = "ooooBoooooBooAAoBooooooooooooooooooo";

const runOf = (params) => new Run(rushHour, { params, seed: 1 });

function playWith(name: string, run) {
  const agent = rushHour.agents[name]({ params: {}, seat: 0, agentSeed: 1, random: new Random(1) });
  while (run.outcome === null && run.steps < 1000)
    run.act(agent.choose(run.observe(), run.actions()));
  return run;
}

describe("a game", () => {
  test("counts a slide as one move, and each of its cells as a step", () => {
    const run = runOf({ board: TWO_MOVES });
    run.act("B+3");
    run.act("A+3");
    expect(run.metrics()).toEqual({ moves: 2, steps: 6 });
    expect(run.events.map(rushHour.describe)).toEqual(["A slides right 3 cells.", "A drives out!"]);
    expect(run.outcome).toEqual({ result: "won", reason: "solved in 2 moves" });
  });

  test("is lost if no car can move", () => {
    expect(runOf({ board: "ooooAAxooooooooo" }).outcome).toEqual({
      result: "lost",
      reason: "no car can move",
    });
  });

  test("is measured against the optimum", () => {
    const run = runOf({ board: ONE_MOVE });
    for (const move of ["A-1", "A+1", "A+3"]) run.act(move);
    expect(rushHour.review(run.state, run.params)).toEqual({ optimum: 1, excess: 2 });
  });
});

describe("parameters", () => {
  test("a level is stored as its board, and still shown as a level", () => {
    const run = runOf({ level: 30 });
    expect(run.params).toMatchObject({ level: null, board: LEVELS[29].board });
    expect(rushHour.status(run.state, 0)).toContain(
      `Level 30 (easy, best ${LEVELS[29].moves} moves)`,
    );
  });

  test("a list of cars keeps names that one line could not hold", () => {
    const board = [{ name: "red", orientation: "h", length: 2, row: 1, column: 0 }];
    const run = runOf({ board, size: 4, walls: [[0, 0]] });
    expect(run.actions()).toEqual(["red+1", "red+2"]);
    expect(runOf(run.params).picture()).toEqual(run.picture());
  });

  test("a level picks a puzzle from a file of many", () => {
    expect(scenarios.read(`${ONE_MOVE}\n${ROOMY}`, "f", { level: 2 })).toEqual([
      { board: ROOMY, level: null },
    ]);
  });

  test.each([
    [{ level: 1000 }, `there is no level 1000: there are only ${LEVELS.length} puzzles`],
    [{ level: 1, board: ONE_MOVE }, "give a board or a level, not both"],
    [{ board: ONE_MOVE, size: 7 }, "size is 7, but the board is 6x6"],
    [{ board: ONE_MOVE, walls: [[2, 1]] }, "car A overlaps a wall"],
  ])("%j is refused", (params, message) => {
    expect(() => runOf(params)).toThrow(message);
  });
});

describe("the prompt", () => {
  test.each([
    ["b+2", "B+2"],
    ["b2", "B+2"],
    ["B, 2", "B+2"],
    ["b down 3", "B+3"],
    ["b 3 d", "B+3"],
    ["a left", "A-1"],
    ["A − 1", "A-1"],
  ])("%j means %s", (words, action) => {
    expect(runOf({ board: TWO_MOVES }).read(words)).toEqual({ action });
  });

  test("a car alone is asked where to", () => {
    expect(runOf({ board: TWO_MOVES }).read("a")).toEqual({
      question: "Where to (left 1 or right 1)?",
    });
  });

  test.each([
    ["z+1", 'There is no car "z": the cars are A and B.'],
    ["?!", "There is no car"],
    ["a up", "A slides only left and right."],
    ["a+2", "A can move only 1 cell right: car B is in the way."],
    ["a+0", "at least 1"],
    ["a far away", "is not a direction and a distance"],
  ])("%j is refused", (words, reason) => {
    expect(runOf({ board: TWO_MOVES }).read(words)).toEqual({
      refusal: expect.stringContaining(reason),
    });
  });
});

describe("hints", () => {
  test("give the next move, how many are left, and its purpose", () => {
    expect(runOf({ board: TWO_MOVES }).hint()).toEqual({
      action: "B+3",
      reasons: [
        "Slide B down 3: 2 moves left with best play, this one included.",
        "That makes room for A+3.",
      ],
      details: { solvable: true, movesLeft: 2, atLeast: 2, solution: ["B+3", "A+3"] },
    });
  });

  test("count down to the win, each but the last with its purpose", () => {
    const run = runOf({ board: ROOMY });
    for (let left = 18; left > 0; left--) {
      const { action, details, reasons } = run.hint();
      expect([details.movesLeft, reasons.length]).toEqual([left, left > 1 ? 2 : 1]);
      run.act(action);
    }
    expect(run.outcome.result).toBe("won");
  });

  test("say when there is no solution", () => {
    expect(runOf({ board: WALLED_IN }).hint()).toMatchObject({
      action: null,
      reasons: [expect.stringContaining("no solution")],
    });
  });
});

describe("players", () => {
  test("best plays every level in the fewest moves", () => {
    const played = LEVELS.map(({ board }) => playWith("best", runOf({ board })).steps);
    expect(played).toEqual(LEVELS.map(({ moves }) => moves));
  });

  test("best plans again when a move is taken back", () => {
    const run = runOf({ board: TWO_MOVES });
    const agent = rushHour.agents.best({});
    const choose = () => agent.choose(run.observe(), run.actions());
    run.act(choose());
    run.undo();
    expect(choose()).toBe("B+3");
  });

  test("explorer finds its way out of the first levels", () => {
    for (const level of [1, 5, 10])
      expect(playWith("explorer", runOf({ level })).outcome?.result).toBe("won");
  });
});
