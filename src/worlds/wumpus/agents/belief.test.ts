import { expect, test } from "vitest";
import { Random } from "../../../engine/random.ts";
import { Run } from "../../../engine/run.ts";
import { CAVES, TUNNELS } from "../caves.ts";
import { wumpus as world } from "../world.ts";
import { Belief } from "./belief.ts";

// The oracle lists every layout, and follows every event and warning of the game, repeats included.
// It shares nothing with the belief but the tunnels.
function handsOf(caves, count) {
  if (count === 0) return [[]];
  if (count > caves.length) return [];
  return caves.flatMap((cave, at) =>
    handsOf(caves.slice(at + 1), count - 1).map((rest) => [cave, ...rest]),
  );
}

const without = (caves, taken) => caves.filter((cave) => !taken.includes(cave));
const nextDoor = (cave, hazards) => TUNNELS[cave].filter((next) => hazards.includes(next)).length;

/** Each case is the pits, the bats, and a weight for each cave that the Wumpus may be in. */
function everyLayout(start, params) {
  const free = without(CAVES, [start]);
  return handsOf(free, params.pits).flatMap((pits) =>
    handsOf(without(free, pits), params.bats).map((bats) => {
      const taken = [start, ...pits, ...bats];
      return { pits, bats, wumpus: CAVES.map((cave) => Number(!taken.includes(cave))) };
    }),
  );
}

function missChance(before, cave, left, shooter, wumpus) {
  if (cave === wumpus || cave === shooter) return 0;
  if (left === 1) return 1;
  const [one, other] = without(TUNNELS[cave], [before]);
  const onward = (next) => missChance(cave, next, left - 1, shooter, wumpus);
  return (onward(one) + onward(other)) / 2;
}

function follow(cases, { events, cave, warnings }) {
  const weigh = (factorOf) => {
    const factors = CAVES.map(factorOf);
    for (const each of cases) each.wumpus = each.wumpus.map((weight, at) => weight * factors[at]);
  };
  cases = cases.filter(
    ({ pits, bats }) =>
      events.every((event) => event.type !== "snatched" || bats.includes(event.from)) &&
      ![...pits, ...bats].includes(cave) &&
      nextDoor(cave, pits) === warnings.pits &&
      nextDoor(cave, bats) === warnings.bats,
  );
  for (const event of events) {
    if (event.type === "missed")
      weigh((at) => missChance(event.from, event.cave, event.distance, event.from, at));
    if (event.type !== "scared") continue;
    for (const each of cases)
      each.wumpus = CAVES.map((at) => (nextDoor(cave, [at]) * each.wumpus[cave]) / 3);
  }
  weigh((at) => Number(at !== cave && nextDoor(cave, [at]) === warnings.wumpus));
  return cases;
}

function chancesOf(cases) {
  const [pit, bats, wumpus] = [0, 0, 0].map(() => CAVES.map(() => 0));
  let total = 0;
  for (const each of cases) {
    const weight = each.wumpus.reduce((sum, part) => sum + part);
    total += weight;
    for (const cave of each.pits) pit[cave] += weight;
    for (const cave of each.bats) bats[cave] += weight;
    for (const cave of CAVES) wumpus[cave] += each.wumpus[cave];
  }
  return [...pit, ...bats, ...wumpus].map((weight) => weight / total);
}

test.each([
  [{ pits: 2, bats: 2, scareChance: 1 }, 12],
  [{ pits: 1, bats: 2, scareChance: 1 }, 40],
  [{ pits: 0, bats: 3, scareChance: 1, arrows: 2 }, 40],
  [{ pits: 1, bats: 15, scareChance: 1 }, 6],
])("the chances equal a count of all layouts, with %j", (params, games) => {
  const seen = new Set();
  for (let seed = 0; seed < games; seed++) {
    const run = new Run(world, { params, seed });
    const random = new Random(seed, 1);
    let cases = everyLayout(run.observe().cave, params);
    while (run.outcome === null && run.steps < 40) {
      const observation = run.observe();
      cases = follow(cases, observation);
      const { census, wumpus } = Belief.from(observation.history, params);
      const expected = chancesOf(cases);
      const errors = [...census.pit, ...census.bats, ...wumpus].map((chance, at) =>
        chance > 0 === expected[at] > 0 ? Math.abs(chance - expected[at]) : 1,
      );
      expect(Math.max(...errors), `seed ${seed}, step ${run.steps}`).toBeLessThan(1e-9);
      for (const event of observation.events) seen.add(event.type);
      const shoots = observation.arrows > 0 && random.chance(0.15);
      run.act(random.pick(shoots ? run.actions().slice(3) : run.actions().slice(0, 3)));
    }
  }
  expect([...seen]).toContain("snatched");
  if (games > 10) expect([...seen]).toEqual(expect.arrayContaining(["missed", "scared"]));
});

test("what may be sensed in a new cave adds up to the chance that it is empty", () => {
  const start = { type: "sensed", cave: 0, pits: 1, bats: 1, wumpus: 0 } as const;
  const belief = Belief.from([start], { pits: 2, bats: 2 });
  const total = belief.prospectsIn(1).reduce((sum, [, chance]) => sum + chance, 0);
  expect(belief.emptyChance(1)).toBeCloseTo(1 / 3, 9);
  expect(total).toBeCloseTo(1 / 3, 9);
});
