import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_SEED, Random } from "./random.ts";

const draw = (random, count = 4) => Array.from({ length: count }, () => random.int(2 ** 32));

// Recordings, links and sweep results all depend on these numbers. They must never change.
test("the generator is pinned", () => {
  expect(draw(new Random(0))).toMatchInlineSnapshot(`
    [
      3909538512,
      1841154049,
      1063371870,
      2861096429,
    ]
  `);
  expect(draw(new Random(MAX_SEED, 3))).toMatchInlineSnapshot(`
    [
      1571481351,
      3614959732,
      2776003879,
      1738484026,
    ]
  `);
  expect(new Random(7).shuffle([1, 2, 3, 4, 5, 6]).join()).toMatchInlineSnapshot(`"1,5,6,4,2,3"`);
});

test("seeds and streams that differ give other numbers", () => {
  const starts = [0, 1, 2, 2 ** 32, 2 ** 32 + 1].flatMap((seed) =>
    [0, 1, 2].map((stream) => draw(new Random(seed, stream)).join()),
  );
  expect(new Set(starts).size).toBe(15);
});

test("the first draws of consecutive seeds are even, and unrelated across streams", () => {
  const counts = new Array(36).fill(0);
  for (let seed = 0; seed < 36_000; seed++) {
    counts[new Random(seed).int(6) * 6 + new Random(seed, 1).int(6)]++;
  }
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquared).toBeLessThan(67); // The 99.9% point for 35 degrees of freedom.
});

test("between keeps to its bounds, and shuffle keeps the items", async () => {
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: -9, max: 9 }),
      fc.array(fc.nat()),
      (seed, low, items) => {
        const random = new Random(seed);
        expect([low, low + 1]).toContain(random.between(low, low + 1));
        expect(random.shuffle([...items]).sort()).toEqual([...items].sort());
      },
    ),
  );
});

test("picking from nothing is an error", () => {
  expect(() => new Random(1).pick([])).toThrow("nothing to pick from");
});
