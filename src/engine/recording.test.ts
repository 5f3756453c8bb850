import { expect, test } from "vitest";
import { dice, rain } from "../../tests/support/worlds.ts";
import { readRecording, record, replay, writeRecording } from "./recording.ts";
import { Run } from "./run.ts";

function recorded(audit = true) {
  const run = new Run(dice, { seed: 9, audit });
  for (const action of ["add", "subtract", "add"]) run.act(action);
  return record(run);
}

const reread = (changes) => readRecording(writeRecording({ ...recorded(), ...changes }), "r.json");

test("a recording holds the parameters in full, and survives its file", () => {
  expect(reread({})).toEqual(recorded());
  expect(recorded().params).toEqual({ goal: 30, loaded: false });
});

test("a run that was not audited gives the same recording", () => {
  expect(recorded(false)).toEqual(recorded(true));
});

test("a replay names the first step that differs", () => {
  const actions = ["add", "add", "add"];
  expect(() => replay(dice, reread({ actions }))).toThrow("different result at step 2");
  expect(() => replay(dice, reread({ seed: 10 }))).toThrow("different result at step 0");
  expect(() => replay(dice, reread({ actions: ["add", "fly", "add"] }))).toThrow(
    /step 2.*"fly" was refused/,
  );
});

test("a metric that a later release adds breaks no recording", () => {
  const later = { ...dice, metrics: (state) => ({ luck: 1, ...dice.metrics(state) }) };
  expect(replay(later, recorded()).steps).toBe(3);
});

test("a recording of another world is refused", () => {
  expect(() => replay(rain, recorded())).toThrow('of "dice", not of "rain"');
});

test.each([
  [{ format: "other" }, "r.json: this is not a Gridlings recording"],
  [{ version: 2 }, "needs a newer Gridlings"],
  [{ steps: 4 }, "damaged: 4 steps, but 3 actions"],
  [{ seed: "9" }, "r.json:6: seed must be a whole number"],
])("%j is refused", (changes, message) => {
  expect(() => reread(changes)).toThrow(message);
});
