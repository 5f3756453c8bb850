import { expect, test } from "vitest";
import { withKinds } from "../../engine/kinds.ts";
import { Run } from "../../engine/run.ts";
import bacteria, { Bacterium, Eater, Vector2 } from "./index.ts";

const start = (params, kinds = {}, seed = 1) =>
  new Run(withKinds(bacteria, kinds), { params, seed });
const one = (kind, x = 0) => ({ kind, x, y: 0 });

test("the default organisms apply only when no part of the scene is given", () => {
  expect(start({}).metrics()).toMatchObject({ population: 6, Eater: 1, Floater: 2, Divider: 3 });
  const scenes = [
    { width: 40 },
    { height: 8 },
    { environment: "hill" },
    { initialNutrients: 3 },
    { organisms: [] },
    { scatter: {} },
  ];
  for (const scene of scenes) expect(start(scene).metrics().population).toBe(0);
});

test("scatter fills distinct cells, by the seed", () => {
  const params = {
    width: 4,
    height: 2,
    organisms: [one("Floater")],
    scatter: { Eater: 4, divider: 3 },
  };
  const letters = (seed) => start(params, {}, seed).picture().join("");
  expect([...letters(1)].sort().join("")).toBe("DDDEEEEF");
  expect(letters(1)).toBe(letters(1));
  expect(letters(1)).not.toBe(letters(2));
});

test("nutrients are written as symbols, or as bars, and drawn from white to dark grey", () => {
  const run = start({ width: 9, height: 1, nutrients: ["012345678"] });
  expect(run.picture()).toEqual([" .,:;il#@"]);
  const fancy = bacteria.display(run.state, { fancy: true })[2];
  expect(fancy.map(({ text }) => text).join("")).toBe(" ▁▂▃▄▅▆▇█");
  const { palette } = bacteria.raster(run.state);
  expect([palette[0].colour, palette[8].colour]).toEqual(["#ffffff", "#474747"]);
});

test("the run ends when nothing lives", () => {
  const run = start({ width: 1, height: 1, initialNutrients: 2, organisms: [one("Eater")] });
  while (run.step());
  expect([run.steps, run.outcome.result, run.metrics().nutrients]).toEqual([3, "ended", 0]);
});

test("a user's class has its own letter, colour and count, and its fields can be inspected", () => {
  class Glutton extends Eater {
    static colour = "tomato";
    meals = 2;
  }
  const run = start({ width: 1, height: 1, organisms: [one("Glutton")] }, { Glutton });
  const { cells, palette } = bacteria.raster(run.state);
  expect(palette[cells[0]]).toEqual({ symbol: "G", colour: "tomato", label: "Glutton" });
  expect(run.metrics()).toMatchObject({ Glutton: 1, Eater: 0 });
  expect(bacteria.inspect(run.state, 0, 0)).toContainEqual(["meals", "2"]);
});

test("a symbol and a colour may be fields, and may differ from one organism to the next", () => {
  class Moody extends Bacterium {
    symbol = this.position.x === 1 ? "!" : "m";
    color = "teal";
  }
  const organisms = [0, 1, 2].map((x) => ({ kind: "Moody", x, y: 0 }));
  const run = start({ width: 3, height: 1, organisms }, { Moody });
  expect(run.picture()).toEqual(["m!m"]);
  const inks = bacteria.raster(run.state).palette.filter((ink) => ink.label === "Moody");
  expect(inks.map((ink) => ink.symbol + ink.colour)).toEqual(["mteal", "!teal"]);
});

test("a class that was never exported counts as the kind that it extends", () => {
  class Spore extends Bacterium {}
  class Mould extends Bacterium {
    update() {
      new Spore(this.env, this.position.add(new Vector2(1, 0)));
    }
  }
  const run = start({ width: 2, height: 1, organisms: [one("Mould")] }, { Mould });
  run.step();
  expect(run.picture()).toEqual(["MS"]);
  expect(run.metrics()).toMatchObject({ population: 2, Mould: 1, Bacterium: 1 });
});

test.each([
  [{ width: 10_000, height: 10_000 }, "too large"],
  [{ width: 2, height: 2, scatter: { Eater: 5 } }, "5 organisms don't fit"],
  [{ scatter: { Eatr: 1 } }, 'unknown kind "Eatr"'],
  [{ organisms: [one("Eater", 40)] }, "is off the 40x8 grid"],
  [{ organisms: [one("Eater"), one("Floater")] }, "in the same cell"],
  [{ initialNutrients: 9 }, "initialNutrients"],
  [{ width: 2, height: 1, nutrients: ["19"] }, 'has "9"'],
  [{ width: 2, height: 1, nutrients: ["1"] }, "the width is 2"],
  [{ width: 1, height: 2, nutrients: ["1"] }, "the height is 2"],
])("%j is refused", (params, message) => {
  expect(() => start(params)).toThrow(message);
});
