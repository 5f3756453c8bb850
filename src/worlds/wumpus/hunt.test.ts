import { describe, expect, test } from "vitest";
import { Random } from "../../engine/random.ts";
import { areJoined, CAVES, TUNNELS } from "./caves.ts";
import { Hunt } from "./hunt.ts";
import { dealLayout } from "./layout.ts";

/** The hunter stands in cave 0, whose tunnels lead to 1, 4 and 5. Cave 17 is the furthest. */
function huntWith({ seed = 1, arrows = 5, scareChance = 0.25, ...layout } = {}) {
  const placed = { hunter: 0, wumpus: 17, pits: [], bats: [], ...layout };
  return new Hunt(placed, { arrows, scareChance }, new Random(seed));
}

const seeds = (count) => [...Array(count).keys()];
const shareOf = (items, fits) => items.filter(fits).length / items.length;

function manyHunts(action, settings, count = 4000) {
  return seeds(count).map((seed) => {
    const hunt = huntWith({ ...settings, seed });
    action(hunt);
    return hunt;
  });
}

describe("the caves", () => {
  test("are a dodecahedron: 3, 6, 6, 3 and 1 caves lie at each distance from any cave", () => {
    for (const start of CAVES) {
      const seen = new Set([start]);
      const rings = [];
      for (let ring = [start]; seen.size < 20; rings.push(ring.length)) {
        ring = [...new Set(ring.flatMap((cave) => TUNNELS[cave]))].filter((c) => !seen.has(c));
        for (const cave of ring) seen.add(cave);
      }
      expect(rings).toEqual([3, 6, 6, 3, 1]);
      expect(TUNNELS[start].every((next) => areJoined(next, start))).toBe(true);
    }
  });

  test("hold one thing each at the start, however crowded", () => {
    for (let pits = 0; pits <= 18; pits++) {
      for (let bats = 0; pits + bats <= 18; bats++) {
        const layout = dealLayout(pits, bats, new Random(pits * 20 + bats));
        const taken = [layout.hunter, layout.wumpus, ...layout.pits, ...layout.bats];
        expect([layout.pits.length, layout.bats.length]).toEqual([pits, bats]);
        expect(new Set(taken).size).toBe(pits + bats + 2);
      }
    }
  });

  test("are dealt evenly", () => {
    const layouts = seeds(20_000).map((seed) => dealLayout(2, 2, new Random(seed)));
    for (const cave of CAVES) {
      expect(shareOf(layouts, (layout) => layout.wumpus === cave)).toBeCloseTo(0.05, 2);
      expect(shareOf(layouts, (layout) => layout.bats.includes(cave))).toBeCloseTo(0.1, 1.8);
    }
  });
});

test("warnings count the hazards next door, and no others", () => {
  expect(huntWith({ pits: [1, 5, 2], bats: [3], wumpus: 4 }).warnings).toEqual({
    pits: 2,
    bats: 0,
    wumpus: 1,
  });
});

describe("moving", () => {
  test("follows a tunnel, and nothing else", () => {
    const hunt = huntWith();
    expect(() => hunt.move(2)).toThrow("tunnel");
    hunt.move(1);
    expect(hunt).toMatchObject({ cave: 1, moves: 1, outcome: null });
  });

  test("into a pit loses, and nothing can be done afterwards", () => {
    const hunt = huntWith({ pits: [1] });
    hunt.move(1);
    expect(hunt.outcome).toEqual({ result: "lost", reason: "fell into a pit" });
    expect(() => hunt.move(0)).toThrow("over");
    expect(() => hunt.shoot(0, 1)).toThrow("over");
  });

  test("into bats drops the hunter in any of the 20 caves, again and again while bats are there", () => {
    const hunts = manyHunts((hunt) => hunt.move(1), { bats: [1, 9] });
    expect(new Set(hunts.map((hunt) => hunt.events[1].cave)).size).toBe(20);
    expect(hunts.some((hunt) => hunt.cave === 1 || hunt.cave === 9)).toBe(false);
    expect(shareOf(hunts, (hunt) => hunt.events[2]?.type === "snatched")).toBeCloseTo(0.1, 1.5);
    expect(hunts.every((hunt) => hunt.bats.join() === "1,9" && hunt.moves === 1)).toBe(true);
  });

  test("bats can drop the hunter into a pit or onto the Wumpus", () => {
    const hunts = manyHunts((hunt) => hunt.move(1), { bats: [1], pits: [9], scareChance: 0 }, 500);
    for (const { cave, outcome } of hunts) {
      expect(outcome?.reason).toBe({ 9: "fell into a pit", 17: "eaten by the Wumpus" }[cave]);
    }
  });

  test("with bats in all 18 spare caves, the ride ends", () => {
    const bats = CAVES.filter((cave) => cave !== 0 && cave !== 17);
    const hunts = manyHunts((hunt) => hunt.move(1), { bats }, 200);
    expect(new Set(hunts.map((hunt) => hunt.cave))).toEqual(new Set([0, 17]));
  });

  test("onto the Wumpus is death three times in four; otherwise it flees next door", () => {
    const hunts = manyHunts((hunt) => hunt.move(1), { wumpus: 1, pits: [2], bats: [7] });
    const spared = hunts.filter((hunt) => hunt.outcome === null);
    expect(spared.length / hunts.length).toBeCloseTo(0.25, 1.5);
    expect(new Set(spared.map((hunt) => hunt.wumpus.cave))).toEqual(new Set([0, 2, 7]));
    expect(spared.every((hunt) => hunt.warnings.wumpus === 1)).toBe(true);
  });

  test("bats act before the Wumpus, and so does a pit", () => {
    const carried = manyHunts(
      (hunt) => hunt.move(1),
      { wumpus: 1, bats: [1], scareChance: 0 },
      100,
    );
    expect(carried.every((hunt) => hunt.outcome === null)).toBe(true);
    const [fallen] = manyHunts((hunt) => hunt.move(1), { wumpus: 1, pits: [1], scareChance: 1 }, 1);
    expect(fallen.outcome.reason).toBe("fell into a pit");
  });
});

describe("shooting", () => {
  test("counts the chosen cave as the first, and never turns back", () => {
    const hunts = manyHunts((hunt) => hunt.shoot(1, 4), {}, 400);
    const paths = new Set(hunts.map((hunt) => hunt.shots[0].path.join()));
    expect(paths.size).toBe(8);
    for (const path of paths) expect(path).toMatch(/^0,1,(2|7),\d+,\d+$/);
    expect(hunts.every((hunt) => hunt.arrows === 4 && hunt.cave === 0)).toBe(true);
  });

  test("wins in any cave on the way, past pits and bats", () => {
    const hunts = manyHunts((hunt) => hunt.shoot(1, 5), { wumpus: 2, pits: [1], bats: [7] });
    const won = hunts.filter((hunt) => hunt.outcome?.result === "won");
    expect(won.length / hunts.length).toBeCloseTo(9 / 16, 1.5);
    expect(new Set(won.map((hunt) => hunt.shots[0].path.join()))).toEqual(
      new Set(["0,1,2", "0,1,7,8,9,2"]),
    );
  });

  test("hits the shooter only at distance 5, one time in 8", () => {
    const share = (distance) =>
      shareOf(
        manyHunts((hunt) => hunt.shoot(1, distance), {}),
        (hunt) => hunt.outcome?.result === "lost",
      );
    expect([1, 2, 3, 4].map(share)).toEqual([0, 0, 0, 0]);
    expect(share(5)).toBeCloseTo(1 / 8, 1.5);
  });

  test("a miss leaves the Wumpus asleep, and the hunter may shoot again", () => {
    const hunt = huntWith({ wumpus: 4, scareChance: 1 });
    hunt.shoot(1, 1);
    expect(hunt.events).toEqual([{ type: "missed", from: 0, cave: 1, distance: 1 }]);
    hunt.shoot(4, 1);
    expect(hunt.outcome.result).toBe("won");
  });

  test("the last arrow can win", () => {
    const hunt = huntWith({ wumpus: 4, arrows: 1 });
    hunt.shoot(4, 3);
    expect(hunt.events).toEqual([{ type: "killed" }]);
  });

  test("with no arrows left the hunter is told, may move, and only now may leave", () => {
    const hunt = huntWith({ arrows: 1 });
    expect(() => hunt.leave()).toThrow("out of arrows");
    hunt.shoot(1, 1);
    expect(hunt.events.at(-1)).toEqual({ type: "outOfArrows" });
    expect(() => hunt.shoot(1, 1)).toThrow("needs an arrow");
    hunt.move(1);
    hunt.leave();
    expect(hunt).toMatchObject({ arrows: 0, outcome: { result: "lost" } });
  });
});
