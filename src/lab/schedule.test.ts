import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../engine/random.ts";
import { runCount, runInRow } from "./design.ts";
import { schedule } from "./schedule.ts";

const numbers = (first: number, count: number) =>
  Array.from({ length: count }, (_, at) => first + at);

test("each row is delivered once and in order, however workers race or stop early", () =>
  fc.assert(
    fc.property(
      fc.nat(300),
      fc.nat(9),
      fc.integer({ min: 1, max: 5 }),
      fc.nat(),
      async (count, first, workers, seed) => {
        const random = new Random(seed);
        const worker = async (from: number, most: number) => {
          for (let wait = random.int(20); wait > 0; wait--) await null;
          return numbers(from, random.chance(0.5) ? most : random.int(most)).map(String);
        };
        const delivered: string[] = [];
        await schedule(Array(workers).fill(worker), { first, end: first + count }, (lines) =>
          delivered.push(...lines),
        );
        expect(delivered).toEqual(numbers(first, count).map(String));
      },
    ),
  ));

test("while one run hangs, the others get only so far ahead", async () => {
  let furthest = 0;
  const quick = async (first: number, count: number) => {
    furthest = first + count;
    return Array(count).fill("");
  };
  const hung = () => new Promise((_, reject) => setTimeout(reject, 0, new Error("killed")));
  await expect(schedule([hung, quick], { first: 0, end: 1e7 }, () => {})).rejects.toThrow("killed");
  expect(furthest).toBeGreaterThan(10_000);
  expect(furthest).toBeLessThan(200_000);
});

test("shards hold each run exactly once", () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 70 }), (seeds, count) => {
      const design = { vary: { size: [1, 2, 3] }, agents: ["a", "b"], seeds, firstSeed: 0 };
      const runs = numbers(1, count).flatMap((index) =>
        numbers(0, runCount(design, { index, count })).map((row) =>
          runInRow({ index, count }, row),
        ),
      );
      expect(runs.sort((a, b) => a - b)).toEqual(numbers(0, 6 * seeds));
    }),
  ));
