import { afterEach, expect, test, vi } from "vitest";
import { LONG } from "../../../tests/support/rush-hour.ts";
import { perform } from "./task.ts";

afterEach(() => vi.restoreAllMocks());

/** Solves a board on a clock that gains `tick` milliseconds whenever it is read. */
function solveSlowly({ timeLimit = 120, cancelled = false, states = false, tick = 2000 }) {
  let now = 0;
  vi.spyOn(Date, "now").mockImplementation(() => {
    now += tick;
    return now;
  });
  const notes: string[] = [];
  const { text } = perform(
    { entries: [{ place: "f:1", cells: LONG }], sole: false },
    { metric: "moves", states, json: true, timeLimit, memoryLimit: 100 },
    { isCancelled: () => cancelled, note: (note) => notes.push(note) },
  );
  return { notes, answer: JSON.parse(text) };
}

test("a long search reports its bound on the way", () => {
  const { notes, answer } = solveSlowly({});
  expect(notes).toEqual([expect.stringMatching(/^f:1: at least 2[1-6] moves, after 2 s$/)]);
  expect(answer.moves).toBe(26);
});

test("a bound is not told once the board is solved, and only its states are being counted", () => {
  const { notes, answer } = solveSlowly({ states: true, tick: 600 });
  expect([notes, answer.moves]).toEqual([[], 26]);
});

test.each([
  ["time", { timeLimit: 1 }],
  ["cancelled", { cancelled: true }],
])("a search that is stopped (%s) gives its bound, and no verdict", (stopped, how) => {
  const { answer } = solveSlowly(how);
  expect(answer).toMatchObject({ solvable: null, moves: null, solution: null, stopped });
  expect(answer.atLeast).toBeLessThanOrEqual(26);
});
