import { expect, test } from "vitest";
import { Random } from "../engine/random.ts";
import { Mean, PairedRates, rateOf } from "./statistics.ts";

function near(mean: number, low: number, high: number) {
  return {
    mean: expect.closeTo(mean, 3),
    low: expect.closeTo(low, 3),
    high: expect.closeTo(high, 3),
  };
}

function meanOf(values: number[]) {
  const mean = new Mean();
  for (const value of values) mean.add(value);
  return mean.estimate();
}

test("a rate has Wilson's interval, which never leaves 0 to 1", () => {
  expect(rateOf(81, 263)).toEqual(near(0.308, 0.2553, 0.3662));
  expect(rateOf(0, 20)).toEqual(near(0, 0, 0.1611));
  expect(rateOf(20, 20).high).toBe(1);
});

test("a mean has Student's interval, and leaves out what does not apply", () => {
  expect(meanOf([1, 2, 3, Number.NaN])).toEqual(near(2, -0.4841, 4.4841));
  // The standard error of these is 1, and t for 10 degrees of freedom is 2.228.
  expect(meanOf([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10])).toEqual(near(5, 2.772, 7.228));
  expect(meanOf([7])).toEqual({ mean: 7, low: Number.NaN, high: Number.NaN });
  expect(meanOf([]).mean).toBeNaN();
});

test("a paired difference's interval holds the truth about 95 times in 100", () => {
  const random = new Random(1);
  let held = 0;
  for (let trial = 0; trial < 4000; trial++) {
    const pairs = new PairedRates();
    for (let seed = 0; seed < 60; seed++) {
      const luck = random.next();
      pairs.add(luck < 0.7, luck > 0.05 && luck < 0.6 ? true : luck > 0.95);
    }
    const { low, high } = pairs.estimate();
    if (low < 0.1 && 0.1 < high) held++;
  }
  expect(held / 4000).toBeGreaterThan(0.935);
  expect(held / 4000).toBeLessThan(0.975);
});

test("a few pairs that all agree do not prove that there is no difference", () => {
  const pairs = new PairedRates();
  for (let seed = 0; seed < 5; seed++) pairs.add(true, true);
  expect(pairs.estimate()).toEqual(near(0, -0.4345, 0.4345));
});
