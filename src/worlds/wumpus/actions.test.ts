import { expect, test } from "vitest";
import { move, shoot } from "./actions.ts";

test("move and shoot make actions, and say what is wrong with a call that makes none", () => {
  expect([move(7), shoot(7, 3)]).toEqual(["move 7", "shoot 7 3"]);
  expect(() => move(undefined)).toThrow("move needs a cave from 0 to 19, not undefined");
  expect(() => shoot(7, 6)).toThrow("a distance from 1 to 5, not 7 and 6");
  expect(() => shoot(20, 1)).toThrow("not 20 and 1");
});
