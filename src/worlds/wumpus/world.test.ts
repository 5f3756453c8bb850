import { describe, expect, test } from "vitest";
import { Random } from "../../engine/random.ts";
import { Run } from "../../engine/run.ts";
import { Hunt } from "./hunt.ts";
import { wumpus as world } from "./world.ts";

/** A run in which the hunter starts in cave 0, whose tunnels lead to 1, 4 and 5. */
function runWith(layout = {}, params = {}, seed = 1) {
  const placed = { hunter: 0, wumpus: 17, pits: [], bats: [], ...layout };
  const start = (setup) => new Hunt(placed, setup.params, setup.random);
  return new Run({ ...world, start }, { params, seed });
}

const screen = (run, options = {}) =>
  world.display(run.state, options).map((line) => line.map((s) => s.text ?? s).join(""));

describe("parameters", () => {
  test.each([
    [{ pits: 10, bats: 9 }, "10 pits and 9 bat colonies don't fit in 20 caves"],
    [{ pits: 19 }, "pits must be a whole number from 0 to 18"],
    [{ arrows: -1 }, "arrows must be a whole number from 0"],
    [{ scareChance: 1.5 }, "scareChance must be a number from 0 to 1"],
  ])("%j is refused", (params, message) => {
    expect(() => new Run(world, { params })).toThrow(message);
  });

  test("no arrows means none, and the game says so from the start", () => {
    const run = runWith({}, { arrows: 0 });
    expect(run.actions()).toEqual(["move 1", "move 4", "move 5", "leave"]);
    expect(screen(run).at(-1)).toContain("can't be won");
  });
});

describe("the dialogue", () => {
  test.each([
    ["", "Shoot or move (s, m)?"],
    ["s", "Shoot into which cave (1, 4 or 5)?"],
    ["Move", "Move to which cave (1, 4 or 5)?"],
    ["s 4", "Through how many caves (1 to 5)?"],
  ])("%j asks %j", (words, question) => {
    expect(runWith().read(words)).toEqual({ question });
  });

  test.each([
    ["m 4", "move 4"],
    ["M4", "move 4"],
    ["  move   04 ", "move 4"],
    ["s 4 3", "shoot 4 3"],
    ["S4, 3", "shoot 4 3"],
  ])("%j means %j", (words, action) => {
    expect(runWith().read(words)).toEqual({ action });
  });

  test.each([
    ["dance", '"dance" is not an action'],
    [",", '"," is not an action'],
    ["4", "type s to shoot or m to move"],
    ["m 2", "No tunnel leads from here to cave 2: choose 1, 4 or 5"],
    ["m 0", "You are in cave 0 already"],
    ["m 20", '"20" is not a cave'],
    ["m -1", '"-1" is not a cave'],
    ["m 0x4", '"0x4" is not a cave'],
    ["m 4 3", 'complete without "3"'],
    ["s 2 1", "No tunnel"],
    ["s 4 0", "an arrow flies 1 to 5 caves"],
    ["s 4 6", "an arrow flies 1 to 5 caves"],
    ["s 4 1.5", "not a distance"],
    ["leave", "only when out of arrows, and you have 5 arrows"],
  ])("%j is refused with its reason", (words, reason) => {
    expect(runWith().read(words).refusal).toContain(reason);
  });

  test("without arrows it offers leaving instead of shooting", () => {
    const run = runWith({}, { arrows: 0 });
    expect(run.read("").question).toBe("Move or leave (m, l)?");
    expect(run.read("s").refusal).toContain("no arrows");
    expect(run.read("l")).toEqual({ action: "leave" });
  });
});

describe("what is shown", () => {
  test("a line for each hazard next door, in an order that gives away no tunnel", () => {
    expect(screen(runWith({ wumpus: 1, bats: [4], pits: [5] })).slice(-4)).toEqual([
      "You are in cave 0. Tunnels lead to 1, 4 and 5.",
      "You feel a breeze!",
      "You hear flapping!",
      "You smell a Wumpus!",
    ]);
    const twoPits = screen(runWith({ pits: [1, 5] }));
    expect(twoPits.filter((line) => line === "You feel a breeze!")).toHaveLength(2);
  });

  test("the map keeps what was learnt, and shows the hazards at the end", () => {
    const run = runWith({ pits: [6], bats: [4], wumpus: 14 });
    run.act("move 5");
    expect(run.picture().slice(0, 4)).toEqual([
      "  +------------------------------[ 0]-------------------------------+",
      "  |                                | f                              |",
      "  |          +--------(14)-------< 5>-------( 6)---------+          |",
      "  |          |          |            bs       |          |          |",
    ]);
    run.act("shoot 14 2");
    expect(run.picture()[3]).toMatch(/WUMPUS +bs +\| PIT/);
    expect(screen(run).slice(-2)).toEqual(["Pits: 6.  Bats: 4.  Wumpus: 14.", "Arrow 1: 5 > 14"]);
  });

  test("reveal shows the hazards during play", () => {
    const run = runWith({ pits: [9] });
    expect(screen(run).join()).not.toMatch(/PIT|WUMPUS/);
    expect(screen(run, { reveal: true }).join()).toMatch(/PIT.*Pits: 9\./);
  });

  test("games that differ only in their secrets look the same", () => {
    const looks = new Set();
    const truths = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const run = runWith({ wumpus: 1, pits: [10 + (seed % 3)] }, { scareChance: 1 }, seed);
      const events = ["shoot 4 3", "move 1"].flatMap((action) => run.act(action).events);
      looks.add(JSON.stringify([events.map(world.describe), run.observe(), screen(run)]));
      truths.add(JSON.stringify(world.reveal(run.state)));
    }
    expect(looks.size).toBe(1);
    expect(truths.size).toBeGreaterThan(20);
  });

  test("pacing adds nothing to the history, until the Wumpus has fled", () => {
    const run = runWith({ wumpus: 4 }, { scareChance: 1 });
    for (let lap = 0; lap < 50; lap++) for (const to of [1, 0]) run.act(`move ${to}`);
    const clues = () => run.observe().history.map(({ type, cave }) => `${type} ${cave}`);
    expect(clues()).toEqual(["sensed 0", "sensed 1"]);
    run.act("move 4");
    run.act("move 0");
    expect(clues().slice(2, 4)).toEqual(["scared 4", "sensed 4"]);
    expect(clues().at(-1)).toBe("sensed 0");
  });

  test("the observation holds every clue, and changing it changes nothing", () => {
    const run = runWith({ pits: [2] });
    run.act("move 1");
    run.act("shoot 7 2");
    const missed = { type: "missed", from: 1, cave: 7, distance: 2 };
    const expected = {
      cave: 1,
      tunnels: [0, 2, 7],
      arrows: 4,
      warnings: { pits: 1, bats: 0, wumpus: 0 },
      events: [missed],
      history: [
        { type: "sensed", cave: 0, pits: 0, bats: 0, wumpus: 0 },
        { type: "sensed", cave: 1, pits: 1, bats: 0, wumpus: 0 },
        missed,
      ],
    };
    const observation = run.observe();
    expect(observation).toEqual(expected);
    observation.tunnels.pop();
    observation.history[0].cave = 9;
    observation.events[0].cave = 9;
    expect(run.observe()).toEqual(expected);
  });
});

describe("known values", () => {
  function winRate(choose) {
    const random = new Random(7);
    let wins = 0;
    for (let seed = 0; seed < 100_000; seed++) {
      const run = new Run(world, { seed });
      while (run.outcome === null) run.act(choose(run.actions(), random));
      if (run.outcome.result === "won") wins++;
    }
    return wins / 100_000;
  }

  test("a uniform choice among the legal actions wins 46.4%", () => {
    expect(winRate((actions, random) => random.pick(actions))).toBeCloseTo(0.464, 2);
  });

  test("a coin between a random move and a random shot wins 37.2%", () => {
    const toss = (actions, random) =>
      random.pick(random.chance(0.5) ? actions.slice(0, 3) : actions.slice(3));
    expect(winRate(toss)).toBeCloseTo(0.372, 2);
  });
});
