import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rowsOf } from "../engine/drawing.ts";
import { Random } from "../engine/random.ts";
import { Dweller, Grid, Habitat, OFF_GRID, simulationOf } from "./index.ts";

function habitatOf(width, height, seed = 1) {
  const habitat = new Habitat(width, height, new Random(seed));
  const add = (label) => habitat.addPopulation({ symbol: label[0], colour: "red", label });
  return { habitat, ants: add("ants"), bees: add("bees") };
}

const draws = (count, draw) =>
  [...new Set(Array.from({ length: count }, draw))].sort((a, b) => a - b);

test("after any births, moves and deaths, every answer is that of a plain list", async () => {
  const side = fc.integer({ min: 1, max: 5 });
  const deed = fc.tuple(fc.constantFrom("bear", "bear", "move", "die", "ask"), fc.nat(), fc.nat());
  await fc.assert(
    fc.property(side, side, fc.array(deed, { size: "medium" }), (width, height, deeds) => {
      const { habitat, ants, bees } = habitatOf(width, height);
      const cells = [...Array(habitat.size).keys()];
      const all = [];
      const living = () => all.filter(({ alive }) => alive);
      const empty = () => cells.filter((cell) => living().every((each) => each.cell !== cell));
      const ids = (list) => list.map((each) => all.indexOf(each));
      for (const [what, who, where] of deeds) {
        const cell = where % habitat.size;
        if (what === "bear") all.push(new Dweller(who % 2 ? ants : bees, cell));
        else if (what === "move") all[who % all.length]?.moveTo(cell);
        else if (what === "die") all[who % all.length]?.die();
        else if (empty().length > 0) expect(empty()).toContain(habitat.randomEmptyCell());
      }
      const members = living().filter(({ population }) => population === ants);
      expect([ants.size, ids(ants.members())]).toEqual([members.length, ids(members)]);
      for (const cell of cells) {
        const here = members.filter((each) => each.cell === cell);
        const near = members.filter((each) => habitat.neighbours(cell, 2).includes(each.cell));
        expect(new Set(ids(ants.allAt(cell)))).toEqual(new Set(ids(here)));
        expect(ants.oneAt(cell)).toBe(ants.allAt(cell)[0]);
        expect([ants.countAt(cell), ants.countAround(cell, 2)]).toEqual([here.length, near.length]);
      }
      expect(cells.filter((cell) => habitat.isEmpty(cell))).toEqual(empty());
      if (empty().length > 0) expect(draws(500, () => habitat.randomEmptyCell())).toEqual(empty());
      else expect(() => habitat.randomEmptyCell()).toThrow("the grid is full");
    }),
  );
});

test("each step gives each dweller one turn, in a fresh order", () => {
  const { habitat, ants, bees } = habitatOf(1, 1);
  let order = "";
  for (const [name, population] of Object.entries({ a: ants, b: ants, c: bees }))
    new Dweller(population, 0).update = () => {
      order += name;
    };
  const orders = (group) =>
    draws(100, () => {
      order = "";
      group.update();
      return order;
    }).sort();
  expect(orders(habitat)).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
  expect(orders(ants)).toEqual(["ab", "ba"]);
});

test("the newborn wait for the next turn, and the dead lose theirs", () => {
  const { ants } = habitatOf(2, 1);
  let turns = 0;
  class Usurper extends Dweller {
    update() {
      turns++;
      for (const each of ants.members()) each.die();
      this.bear();
    }
  }
  new Usurper(ants, 1).bear().bear();
  ants.update();
  expect([turns, ants.size, ants.oneAt(1).constructor]).toEqual([1, 1, Usurper]);
});

test("a random neighbour is any of those on the grid", () => {
  const { habitat } = habitatOf(3, 3);
  for (const cell of [0, 4, 5])
    expect(draws(200, () => habitat.randomNeighbour(cell))).toEqual(habitat.neighbours(cell));
  expect(habitatOf(1, 1).habitat.randomNeighbour(0)).toBe(0);
});

test("later populations are drawn on top, and each is counted", () => {
  const { habitat, ants, bees } = habitatOf(3, 1);
  for (const [population, cell] of [
    [bees, 1],
    [ants, 1],
    [ants, 0],
  ])
    new Dweller(population, cell);
  expect(rowsOf(habitat.raster())).toEqual(["ab."]);
  expect(habitat.metrics()).toEqual({ ants: 2, bees: 1 });
});

test("nobody is off the grid, and slips get plain messages", () => {
  const { habitat, ants } = habitatOf(2, 2);
  const ant = new Dweller(ants, 0);
  expect([ants.countAt(OFF_GRID), habitat.isEmpty(OFF_GRID)]).toEqual([0, false]);
  expect(() => ant.moveTo(OFF_GRID)).toThrow("off the grid");
  expect(() => ant.moveTo(ant.position)).toThrow("as cellAt(point) gives");
  expect(() => new Dweller(habitat, 0)).toThrow("its population and its cell");
  expect(() => new Habitat(2, 2)).toThrow("the run's generator");
  expect(() => habitat.addPopulation("ants")).toThrow("a symbol, a colour and a label");
  expect(() => simulationOf(Grid, { name: "x" })).toThrow("a class that extends Habitat");
});
