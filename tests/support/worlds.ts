// Two tiny worlds for the tests of code that is written for all worlds.
import { game, param, shape, simulation } from "../../src/index.ts";

/** Roll a die, and add or subtract it to reach the goal. The next roll is hidden. */
export const dice = game({
  name: "dice",
  schema: {
    goal: param(shape.integer(1, 1000), 30, "the total to reach"),
    loaded: param(shape.boolean(), false, "always roll a six", { hidden: true }),
  },
  start: ({ params, random }) => ({ ...params, random, total: 0, next: random.between(1, 6) }),
  actions: () => ["add", "subtract"],
  act(state, action) {
    const roll = state.loaded ? 6 : state.next;
    state.total += action === "add" ? roll : -roll;
    state.next = state.random.between(1, 6);
    return [`rolled ${roll}`];
  },
  outcome: ({ total, goal }) => (total >= goal ? { result: "won", reason: "reached" } : null),
  metrics: ({ total }) => ({ total }),
  picture: ({ total }) => [`total ${total}`],
});

export const INKS = [
  { symbol: ".", colour: "white", label: "dry" },
  { symbol: "o", colour: "#0000ff", label: "wet", fancy: "●" },
];

/** A drop falls on a random cell in each step, until all are wet. */
export const rain = simulation({
  name: "rain",
  schema: { width: param(shape.integer(1, 1000), 8, "cells across") },
  start: ({ params, random }) => ({ ...params, random, cells: new Uint8Array(params.width * 4) }),
  step({ cells, random }) {
    cells[random.int(cells.length)] = 1;
  },
  outcome: ({ cells }) => (cells.includes(0) ? null : { result: "ended", reason: "all wet" }),
  metrics: ({ cells }) => ({ wet: cells.filter(Boolean).length }),
  raster: ({ width, cells }) => ({ width, height: 4, cells: cells.slice(), palette: INKS }),
});
