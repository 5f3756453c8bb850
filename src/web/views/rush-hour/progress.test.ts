import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { LEVELS } from "../../../worlds/rush-hour/levels.ts";
import { keepResult, nextLevel, readBests, starsFor } from "./progress.ts";

const KEY = "gridlings/rush-hour/bests";
let storage: Map<string, string>;

beforeEach(() => {
  storage = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, value: string) => storage.set(key, value),
  });
});
afterEach(() => vi.unstubAllGlobals());

it("keeps only the best result of each board", () => {
  for (const moves of [9, 5, 7]) keepResult(LEVELS[0].board, moves);
  expect([...readBests()]).toEqual([[LEVELS[0].board, 5]]);
});

it("reads what version 1 stored", () => {
  const sample = JSON.parse(readFileSync("tests/data/formats/rush-hour-browser-1.json", "utf8"));
  storage.set(KEY, JSON.stringify(sample[KEY]));
  expect(readBests().get("ooBooCDDBooCoAAoEFoGHHEFIGoJKKILLJMM")).toBe(21);
});

it("follows the boards when levels are added, removed and reordered", () => {
  const [first, second, third, fourth] = LEVELS;
  keepResult(first.board, 4);
  keepResult(second.board, 6);
  expect(nextLevel(readBests(), 0, [first, second, third])).toBe(third);
  expect(nextLevel(readBests(), 0, [second, fourth, third, first])).toBe(fourth);
  keepResult(fourth.board, 8);
  expect(Object.fromEntries(readBests())).toEqual({
    [first.board]: 4,
    [second.board]: 6,
    [fourth.board]: 8,
  });
});

it("goes round to a skipped level, and on in order once all are solved", () => {
  const levels = LEVELS.slice(0, 3);
  keepResult(levels[1].board, 5);
  expect(nextLevel(readBests(), 3, levels)).toBe(levels[0]);
  for (const { board } of levels) keepResult(board, 5);
  expect(nextLevel(readBests(), 1, levels)).toBe(levels[1]);
});

it.each(["{", "null", '{"version":1,"value":null}', '{"version":1,"value":{"a":"3","b":-1}}'])(
  "takes damaged storage for no results: %s",
  (text) => {
    storage.set(KEY, text);
    expect(readBests().size).toBe(0);
  },
);

it("gives stars by the distance from the fewest moves", () => {
  expect([10, 11, 15, 16, undefined].map((moves) => starsFor(moves, 10))).toEqual([3, 2, 2, 1, 0]);
});

it("remembers a result for the visit when the browser refuses to store it", () => {
  const refusal = vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new Error("full");
  });
  keepResult("board", 4);
  expect(readBests().get("board")).toBe(4);
  refusal.mockRestore();
  keepResult("board", 3);
  expect(JSON.parse(storage.get(KEY) ?? "").value).toEqual({ board: 3 });
});
