import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { simulation } from "../../engine/define.ts";
import { Run } from "../../engine/run.ts";
import { SimulationHost } from "./simulation-host.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A world whose state is its step, with a count of all the steps that any run of it has taken. */
function counting({ audit = false, cells = 1, failsAt = -1 } = {}) {
  const work = { steps: 0 };
  const palette = [{ symbol: ".", colour: "#fff", label: "nothing" }];
  const world = simulation({
    name: "counter",
    start: () => ({ count: 0 }),
    step(state) {
      work.steps++;
      if (++state.count === failsAt) throw new Error("broken");
    },
    raster: () => ({ width: cells, height: 1, cells: new Uint8Array(cells), palette }),
    metrics: ({ count }) => ({ count }),
    inspect: ({ count }) => [["count", String(count)]],
  });
  return { work, host: new SimulationHost(new Run(world, { audit }), world, () => {}) };
}

function idle(host) {
  host.prepare();
  vi.runAllTimers();
}

test("whatever the moves, a frame shows the state of its own step", async () => {
  const move = fc.tuple(
    fc.constantFrom("seek", "advance", "glance", "back"),
    fc.nat(900),
    fc.boolean(),
  );
  const moves = fc.property(
    fc.array(move, { maxLength: 12 }),
    fc.constantFrom(1, 300_000),
    (all, cells) => {
      const { host } = counting({ cells });
      let furthest = 0;
      for (const [name, step, rests] of all) {
        const wanted = {
          seek: step,
          advance: host.shown + step,
          back: Math.max(0, host.shown - 1),
        }[name];
        if (name === "back") host.seek(wanted);
        else host[name](step);
        if (rests) idle(host);
        const frame = host.frame();
        furthest = Math.max(furthest, frame.step);
        expect(frame).toMatchObject({
          step: wanted ?? frame.step,
          length: furthest,
          metrics: { count: frame.step },
        });
        expect(frame.series.values.count).toEqual(frame.series.steps);
      }
      expect(host.inspect([{ x: 0, y: 0 }]).facts).toEqual([["count", String(host.shown)]]);
    },
  );
  await fc.assert(moves, { numRuns: 20 });
});

test("stepping back late in a fast run takes few steps, however far back it goes on", () => {
  const { host, work } = counting();
  host.advance(50_000);
  for (let step = 49_999; step > 49_400; step--) {
    host.frame();
    idle(host);
    work.steps = 0;
    host.seek(step);
    expect(work.steps).toBeLessThanOrEqual(200);
  }
});

test("a glance lands near its step and takes none, and the chart's data stay bounded", () => {
  const { host, work } = counting();
  host.advance(50_000);
  work.steps = 0;
  host.glance(31_000);
  const { step, series } = host.frame();
  expect(Math.abs(step - 31_000)).toBeLessThan(50_000 / 400);
  expect(work.steps).toBe(0);
  expect(series.steps.length).toBeLessThanOrEqual(400);
});

test("users' code is not run in spare time", () => {
  const { host, work } = counting({ audit: true });
  host.advance(5001);
  idle(host);
  expect(work.steps).toBe(5001);
});

test("after a fault in the rules, the last good step is on show", () => {
  const { host } = counting({ failsAt: 1002 });
  expect(() => host.advance(2000)).toThrow("at step 1002: broken");
  expect(host.frame()).toMatchObject({ step: 1001, metrics: { count: 1001 } });
});
