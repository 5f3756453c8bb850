import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../engine/errors.ts";
import { withKinds } from "../../engine/kinds.ts";
import { settleParams } from "../../engine/params.ts";
import { Run } from "../../engine/run.ts";
import bots, { Brain } from "./index.ts";

function runFor(ticks, params, seed = 1, world = bots) {
  const run = new Run(world, { params, seed });
  while (run.steps < ticks) run.step();
  return run;
}

/** Every bot gives the same answers, one a tick. `known` has what they knew when asked. */
function scripted(layout, answers, params = {}) {
  const known = [];
  class Script extends Brain {
    tick = 0;
    decide({ hasMoved, isTired, hasBlock, vision }) {
      known.push({ hasMoved, isTired, hasBlock, vision });
      return answers[this.tick++];
    }
  }
  const settings = { layout: layout.split(" "), brain: "Script", ...params };
  const run = runFor(answers.length, settings, 1, withKinds(bots, { Script }));
  return { run, known, picture: run.picture().join(" ") };
}

const count = (run, symbol) => run.picture().join("").split(symbol).length - 1;

describe("the start", () => {
  test("has 150 blocks and 20 bots that face east, on distinct cells of 40×40", () => {
    const run = runFor(0, {});
    expect([count(run, "#"), count(run, ">"), count(run, ".")]).toEqual([150, 20, 1430]);
  });

  test("can fill the grid", () => {
    expect(count(runFor(0, { width: 3, height: 2, blocks: 5, bots: 1 }), ".")).toBe(0);
  });

  test("follows a layout, and makes up larger counts at random", () => {
    expect(runFor(0, { layout: ["# . v", ". < #"] }).picture()).toEqual(["#.v", ".<#"]);
    const run = runFor(0, { layout: ["#...", "...."], blocks: 3, bots: 2 });
    expect([run.picture()[0][0], count(run, "#"), count(run, ">")]).toEqual(["#", 3, 2]);
    expect(settleParams(bots, { ...run.params })).toEqual(run.params);
  });

  test.each([
    [
      { width: 4, height: 4, blocks: 15, bots: 2 },
      "15 blocks and 2 bots don't fit on the 16 cells",
    ],
    [{ width: 100_000 }, "width must be a whole number from 1 to 2000"],
    [{ brain: "clever" }, 'unknown kind "clever": choose Classic or Best'],
    [{ layout: ["..", "."] }, "row 2 of the layout has 1 cell, but the width is 2"],
    [{ layout: [".o"] }, 'row 1 of the layout has "o"'],
    [{ layout: [""] }, "the layout's width must be"],
    [{ layout: [".."], height: 2 }, "the layout has 1 row, but height is 2"],
    [{ layout: ["##"], blocks: 1 }, "blocks is 1, but the layout has 2"],
  ])("refuses %j", (params, cause) => {
    expect(() => runFor(0, params)).toThrow(InputError);
    expect(() => runFor(0, params)).toThrow(cause);
  });
});

describe("commands", () => {
  test.each([
    [">..", [["step"]], ".>."],
    [">#.", [["take", "step"]], ".>."],
    [">#. ...", [["take", "turn south", "step"], ["turn east"], ["drop"]], "... >#."],
    ["<..", [["step"]], "<.."],
    [">#.", [["step"]], ">#."],
    [">>.", [["step"]], ">.>"],
    ["><.", [["take"]], "><."],
    [">..", [["drop"]], ">.."],
    [">##", [["take", "step"], ["take"], ["drop"]], ".>#"],
    [">#", [["take", "step"], ["drop"]], ".>"],
  ])("%s after %j is %s", (layout, answers, expected) => {
    expect(scripted(layout, answers).picture).toBe(expected);
  });

  test.each([
    [undefined, 'must return a list of commands, such as ["step"], not undefined'],
    ["step", 'must return a list of commands, such as ["step"], not "step"'],
    [["jump"], 'returned "jump", which is not a command'],
    [[undefined], "returned undefined, which is not a command"],
    [["step", "step"], "at most one take or drop, then at most one turn, then at most one step"],
    [["take", "drop"], "at most one take or drop"],
    [["turn north", "take"], "at most one take or drop"],
  ])("the answer %j gets a plain error", (answer, cause) => {
    expect(() => scripted(">..", [answer])).toThrow(cause);
  });

  test("a brain without decide gets a plain error", () => {
    class Empty extends Brain {}
    expect(() => runFor(1, { brain: "Empty" }, 1, withKinds(bots, { Empty }))).toThrow(
      "Empty needs a method decide",
    );
  });
});

describe("what the world tells a bot", () => {
  const restedTicks = ({ known }) =>
    known.flatMap(({ isTired }, tick) => (isTired ? [] : [tick + 1]));
  const idle = (ticks) => new Array(ticks).fill([]);

  test("it may first act on tick 10, and 6 ticks after a take or drop that worked", () => {
    const answers = [...idle(9), ["take"], ...idle(5), ["take"], ["drop"], ...idle(6)];
    expect(restedTicks(scripted(">#", answers))).toEqual([10, 16, 17, 23]);
    expect(restedTicks(scripted(">#", [["take"], [], []], { firstRest: 1, rest: 2 }))).toEqual([
      1, 3,
    ]);
  });

  test("it has moved at first, and then only after a step that worked", () => {
    const { known } = scripted(">.", [["step"], ["step"], [], []]);
    expect(known.map(({ hasMoved }) => hasMoved)).toEqual([true, true, false, false]);
  });

  test("it sees what earlier bots did in the same tick", () => {
    expect(scripted(">#<", [["take"]]).known.map(({ vision }) => vision[1])).toEqual([
      "XB#",
      ".BX",
    ]);
  });

  test("inspect shows the same, and the raster shows its load", () => {
    const { run } = scripted(">#. .#.", [["take"]]);
    expect(Object.fromEntries(bots.inspect(run.state, 0, 0))).toMatchObject({
      Bot: "1",
      hasBlock: "yes",
      canDrop: "yes",
    });
    expect(bots.inspect(run.state, 1, 1)[0]).toEqual(["Here", "block"]);
    const { cells, palette } = bots.raster(run.state);
    expect(palette[cells[0]]).toMatchObject({ symbol: ">", label: "bot with a block" });
  });
});

describe("metrics", () => {
  test("count corners as touching, and a carried block as alone", () => {
    const layout = "##..# ..#.. ...>#";
    expect(scripted(layout, []).run.metrics()).toEqual({
      neighbours: 4 / 5,
      clusters: 3,
      carried: 0,
    });
    expect(scripted(layout, [["take"]]).run.metrics()).toEqual({
      neighbours: 4 / 5,
      clusters: 2,
      carried: 1,
    });
    expect(runFor(1, { blocks: 0 }).metrics()).toEqual({ neighbours: 0, clusters: 0, carried: 0 });
  });

  test("agree with a count from the picture, and no block is lost or copied", async () => {
    const side = fc.integer({ min: 4, max: 9 });
    const agrees = (width, height, brain, seed) => {
      const run = runFor(80, { width, height, blocks: 11, bots: 4, brain }, seed);
      const blocks = run
        .picture()
        .flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "#" ? [{ x, y }] : [])));
      const around = (one) =>
        blocks.filter(({ x, y }) => Math.max(Math.abs(x - one.x), Math.abs(y - one.y)) === 1);
      expect(run.metrics().neighbours).toBeCloseTo(blocks.flatMap(around).length / 11, 9);
      expect(blocks.length + run.metrics().carried).toBe(11);
    };
    await fc.assert(fc.property(side, side, fc.constantFrom("classic", "best"), fc.nat(), agrees));
  });
});

describe("over 20 seeds", () => {
  function meanNeighbours(ticks, params) {
    const seeds = Array.from({ length: 20 }, (_, index) => 1_000_000 + index);
    return (
      seeds.reduce((sum, seed) => sum + runFor(ticks, params, seed).metrics().neighbours, 0) / 20
    );
  }

  test("classic takes neighbours from about 0.7 to about 3.0 in 10,000 ticks", () => {
    expect(meanNeighbours(0, {})).toBeCloseTo(0.7, 1);
    expect(Math.abs(meanNeighbours(10_000, {}) - 3)).toBeLessThan(0.15);
  });

  test("best takes them past 5.5", () => {
    expect(meanNeighbours(10_000, { brain: "best" })).toBeGreaterThan(5.5);
  });
});
