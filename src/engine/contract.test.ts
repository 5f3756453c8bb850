import { expect, test } from "vitest";
import { dice, INKS, rain } from "../../tests/support/worlds.ts";
import { checkWorld } from "./contract.ts";

const disguise = (state) => {
  state.next = (state.next % 6) + 1;
};

test("sound worlds pass", () => {
  expect(() => checkWorld(dice, { disguise })).not.toThrow();
  expect(() => checkWorld(rain)).not.toThrow();
});

// Differs from one run to the next, as Math.random would.
const runs = [];
const born = (random) => (runs.includes(random) ? runs.indexOf(random) : runs.push(random) - 1);

test.each([
  ["Math.random", { ...dice, picture: ({ random }) => [`${born(random)}`] }],
  ["changed it", { ...dice, status: (state) => `${state.random.next()}` }],
  ["changed it", { ...dice, read: (state) => ({ refusal: `${state.total--}` }) }],
  ["was not refused", { ...dice, read: () => ({ action: "add" }) }],
  ["gives away something hidden", { ...dice, observe: ({ next }) => ({ next }) }],
  ["plain JSON", { ...dice, observe: (state) => state }],
  ["must have a legal action", { ...dice, actions: () => [] }],
  ["keep their names", { ...dice, metrics: ({ total }) => (total ? { total } : {}) }],
  [
    "must have an ink",
    { ...rain, raster: (state) => ({ ...rain.raster(state), palette: [INKS[0]] }) },
  ],
  ["new cells", { ...rain, raster: (state) => ({ ...rain.raster(state), cells: state.cells }) }],
])("a breach is caught: %s", (message, world) => {
  expect(() => checkWorld(world, world.type === "game" ? { disguise } : {})).toThrow(message);
});
