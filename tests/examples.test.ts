// The example worlds follow their rules. They pass the contract in contract.test.ts.
import { Run } from "gridlings";
import { describe, expect, test } from "vitest";
import minesweeper from "../examples/minesweeper.ts";
import schelling from "../examples/schelling.ts";
import wolves from "../examples/wolves-and-sheep.ts";

const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** Has `watch` called in place of each turn, with a function that takes the turn. */
function watchTurns(dwellers, watch) {
  for (const each of dwellers)
    each.update = () => watch(each, () => Object.getPrototypeOf(each).update.call(each));
}

describe("Schelling", () => {
  test("8,000 in two equal groups, one to a cell, settle down in 20 steps", () => {
    const run = new Run(schelling, { seed: 1 });
    const { restless } = run.metrics();
    while (run.steps < schelling.stepLimit) run.step();
    const count = (symbol) => run.picture().join("").split(symbol).length - 1;
    expect([run.steps, count("#"), count("o"), count(".")]).toEqual([20, 4000, 4000, 2000]);
    expect(run.metrics().restless).toBeLessThan(restless / 10);
  });

  test("just those with fewer than 8 of their own within 2 cells move, to an empty cell", () => {
    const run = new Run(schelling, { seed: 2, params: { size: 15 } });
    const people = run.state.dwellers();
    const moves = [];
    watchTurns(people, (person, act) => {
      const isNear = (other) => distance(other.position, person.position) <= 2 && other !== person;
      const kin = person.population.members().filter(isNear).length;
      const [from, taken] = [person.cell, people.map(({ cell }) => cell)];
      act();
      expect(kin < 8 ? !taken.includes(person.cell) : person.cell === from).toBe(true);
      moves.push(kin < 8);
    });
    for (let step = 0; step < 3; step++) run.step();
    expect([moves.length, new Set(moves).size]).toEqual([3 * 180, 2]);
  });
});

describe("wolves and sheep", () => {
  const range = (values) => [Math.min(...values), Math.max(...values)];

  test("start as the rules say", () => {
    const run = new Run(wolves, { seed: 1 });
    const energies = (herd) => range(herd.members().map(({ energy }) => energy));
    expect(run.metrics()).toEqual({ sheep: 1000, wolves: 500, grass: expect.closeTo(5000, -2.5) });
    expect([energies(run.state.sheep), energies(run.state.wolves)]).toEqual([
      [1, 10],
      [1, 26],
    ]);
    expect(range(run.state.growing)).toEqual([0, 10]);
  });

  test("all grass is back after 10 steps", () => {
    const run = new Run(wolves, { seed: 1, params: { sheep: 0, wolves: 0 } });
    while (run.metrics().grass < 10_000 && run.steps < 20) run.step();
    expect(run.steps).toBe(10);
  });

  test("sheep act before wolves, and each moves, eats, and then dies or may bear a copy", () => {
    const run = new Run(wolves, { seed: 3, params: { size: 40 } });
    const { sheep, growing } = run.state;
    const births = { sheep: [], wolves: [] };
    let order = "";
    const watch = (animal, act) => {
      const { position, energy, population } = animal;
      const [grass, flock, herd] = [growing.slice(), sheep.size, population.size];
      act();
      const isSheep = population === sheep;
      const ate = isSheep ? grass[animal.cell] === 0 : sheep.size === flock - 1;
      if (ate && isSheep) expect(growing[animal.cell]).toBe(10);
      if (!ate && !isSheep) expect([sheep.size, sheep.countAt(animal.cell)]).toEqual([flock, 0]);
      const left = energy - 1 + (ate ? (isSheep ? 5 : 13) : 0);
      const bore = population.size > herd;
      expect([distance(position, animal.position), animal.alive]).toEqual([1, left >= 0]);
      expect(animal.energy).toBe(bore ? left / 2 : left);
      if (bore) expect(population.oneAt(animal.cell).energy).toBe(left / 2);
      if (animal.alive) births[population.ink.label].push(bore);
      order += population.ink.symbol;
    };
    for (let step = 0; step < 4; step++) {
      watchTurns(run.state.dwellers(), watch);
      run.step();
    }
    expect(order).toMatch(/^(o+W+){4}$/);
    const rate = (list) => list.filter(Boolean).length / list.length;
    expect([rate(births.sheep), rate(births.wolves)]).toEqual([
      expect.closeTo(0.4, 1),
      expect.closeTo(0.2, 1),
    ]);
  });
});

describe("minesweeper", () => {
  function withMines(...names) {
    const run = new Run(minesweeper, { seed: 1, params: { size: 5 } });
    for (const square of run.state.squares) square.mined = names.includes(square.name);
    return run;
  }

  test("a square with no mine near opens its neighbours, and opening the last safe one wins", () => {
    const run = withMines("b1", "a2");
    run.act("E5");
    expect(run.picture().slice(1, 4)).toEqual(["1 # # 1 . .", "2 # 2 1 . .", "3 1 1 . . ."]);
    expect([run.actions(), run.act("e5").ok]).toEqual([["a1", "b1", "a2"], false]);
    run.act("a1");
    expect(run.outcome.result).toBe("won");
  });

  test("the first square is safe, however many mines there are", () => {
    for (let seed = 0; seed < 20; seed++) {
      const run = new Run(minesweeper, { seed, params: { size: 5, mines: 20 } });
      run.act("c3");
      expect(run.outcome).toBeNull();
      expect(run.state.squares.filter(({ mined }) => mined)).toHaveLength(20);
    }
  });

  test("a mine loses", () => {
    const run = withMines("b1");
    run.act("b1");
    expect([run.outcome.result, run.picture()[1]]).toEqual(["lost", "1 # * # # #"]);
  });
});
