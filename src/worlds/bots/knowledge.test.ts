import { describe, expect, test } from "vitest";
import {
  Classic,
  EAST,
  Knowledge,
  NORTH,
  Point2,
  Random,
  SOUTH,
  turn,
  Vector2,
  WEST,
} from "./index.ts";

const knowing = (direction, vision, condition) =>
  new Knowledge(new Point2(10, 10), direction, vision.split(" "), condition);

describe("Knowledge", () => {
  test.each([
    [NORTH, ".#. .B. ...", true, false],
    [NORTH, "#.. .B. ...", false, true],
    [NORTH, "..# .B. ...", false, true],
    [NORTH, "##. .B. ...", true, false],
    [NORTH, "### .B. ...", false, false],
    [NORTH, "X#B XB. X..", false, false],
    [NORTH, "#B# .B. ...", false, false],
    [NORTH, "... #B# ###", false, false],
    [EAST, "... .B# ...", true, false],
    [EAST, "... .B. ..#", false, true],
    [SOUTH, "... .B. .##", true, false],
    [WEST, "#.. .B. ...", false, true],
  ])("facing %s with %s: canTake %s, canDrop %s", (direction, vision, canTake, canDrop) => {
    const knowledge = knowing(direction, vision);
    expect([knowledge.canTake, knowledge.canDrop]).toEqual([canTake, canDrop]);
    expect(knowledge.vision.join(" ")).toBe(vision);
  });

  test("sees from the bot's own side", () => {
    const knowledge = knowing(EAST, "XXX .># B..");
    const sights = [
      [1, 0],
      [0, -1],
      [0, 1],
      [-1, 1],
    ].map((way) => knowledge.see(...way));
    expect(sights).toEqual(["block", "edge", "space", "bot"]);
    expect(() => knowledge.see(2, 0)).toThrow("each -1, 0 or 1");
  });

  test("has moved at first, and north is up", () => {
    const { hasMoved, hasBlock, location, direction } = new Knowledge(new Point2(1, 2), NORTH);
    expect([hasMoved, hasBlock, location, direction.vector]).toEqual([
      true,
      false,
      new Point2(1, 2),
      new Vector2(0, -1),
    ]);
  });

  test("refuses what is no vision or direction", () => {
    expect(() => knowing(NORTH, "... ...")).toThrow("three rows of three symbols");
    expect(() => turn("left")).toThrow("NORTH, EAST, SOUTH or WEST");
  });
});

describe("the classic brain", () => {
  const steady = new Classic(new Random(1), 0);

  test.each([
    [".#. .B. ...", {}, ["take", "step"]],
    [".#. .B. ...", { hasBlock: true }, ["step"]],
    [".#. .B. ...", { isTired: true }, ["step"]],
    ["#.. .B. ...", { hasBlock: true }, ["drop", "step"]],
    ["#.. .B. ...", {}, ["step"]],
    ["#.. .B. ...", { hasBlock: true, isTired: true }, ["step"]],
  ])("with %s and %j says %j", (vision, condition, commands) => {
    expect(steady.decide(knowing(NORTH, vision, condition))).toEqual(commands);
  });

  test("turns to another direction when it has not moved, and otherwise one time in five", () => {
    const brain = new Classic(new Random(1));
    const firsts = (hasMoved) =>
      Array.from(
        { length: 5000 },
        () => brain.decide(knowing(NORTH, "... .B. ...", { hasMoved }))[0],
      );
    expect(new Set(firsts(false))).toEqual(new Set(["turn east", "turn south", "turn west"]));
    expect(Math.abs(firsts(true).filter((first) => first !== "step").length - 1000)).toBeLessThan(
      90,
    );
  });
});
