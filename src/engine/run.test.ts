import { describe, expect, test } from "vitest";
import { dice, rain } from "../../tests/support/worlds.ts";
import { Divergence, WorldFault } from "./errors.ts";
import { Run } from "./run.ts";

function played(actions, world = dice) {
  const run = new Run(world, { seed: 5, audit: true });
  for (const action of actions) run.act(action);
  return run;
}

describe("going back and forth", () => {
  test("undo, redo, restart and seek reach the states that were played", () => {
    const run = played([]);
    const pictures = [run.picture()];
    for (const action of ["add", "add", "subtract"]) {
      run.act(action);
      pictures.push(run.picture());
    }
    expect([run.undo(), run.picture(), run.history]).toEqual([true, pictures[2], ["add", "add"]]);
    expect([run.redo(), run.redo(), run.picture()]).toEqual([true, false, pictures[3]]);
    run.restart();
    expect([run.undo(), run.picture(), run.length]).toEqual([false, pictures[0], 3]);
    run.seek(1);
    expect(run.picture()).toEqual(pictures[1]);
    expect(() => run.seek(4)).toThrow("from 0 to 3");
  });

  test("another action after undo drops the steps that were ahead", () => {
    const run = played(["add", "add", "add"]);
    run.seek(1);
    run.act("subtract");
    expect([run.length, run.history, run.redo()]).toEqual([2, ["add", "subtract"], false]);
    expect(run.audit.checksums).toEqual(played(["add", "subtract"]).audit.checksums);
  });

  test("a simulation steps to its end, and no further", () => {
    const run = new Run(rain, { seed: 1, params: { width: 1 } });
    while (run.step());
    const { steps } = run;
    expect([run.outcome.result, run.step(), run.steps]).toEqual(["ended", false, steps]);
    run.undo();
    expect([run.outcome, run.metrics()]).toEqual([null, { wet: 3 }]);
  });

  test("code that does not repeat itself is noticed, and Math.random is named", () => {
    let calls = 0;
    const act = (state) => {
      state.total = calls++;
    };
    const run = played(["add", "add"], { ...dice, act });
    expect(() => run.undo()).toThrow(Divergence);
    expect(() => run.redo()).toThrow(/step 2.*Math\.random/);
  });
});

describe("acting", () => {
  test("letter case and spaces are forgiven, and the history holds the action itself", () => {
    expect(played(["  ADD "]).history).toEqual(["add"]);
  });

  test("a refusal gives its reason and changes nothing", () => {
    const run = played(["add"]);
    const before = [run.fingerprint(), run.picture(), run.steps];
    expect(run.act("multiply")).toEqual({
      ok: false,
      reason: expect.stringContaining("add or subtract"),
    });
    expect(run.act("").ok).toBe(false);
    expect([run.fingerprint(), run.picture(), run.steps]).toEqual(before);
  });

  test("nothing is legal once the game is over", () => {
    const run = played(new Array(30).fill("add"));
    expect([run.actions(), run.act("add")]).toEqual([
      [],
      { ok: false, reason: "The game is over." },
    ]);
  });

  test("a world that reads words as an illegal action is not obeyed", () => {
    expect(played(["cheat"], { ...dice, read: () => ({ action: "win" }) }).steps).toBe(0);
  });

  test("a throw names its step, and leaves the run at the step before", () => {
    const act = (state, action) => {
      dice.act(state, action);
      if (action === "subtract") throw new Error("boom");
    };
    const run = played(["add"], { ...dice, act });
    expect(() => run.act("subtract")).toThrow(new WorldFault(2, new Error("boom")));
    run.act("add");
    expect(run.picture()).toEqual(played(["add", "add"]).picture());
  });
});

test("parameters and the seed are checked", () => {
  expect(() => new Run(dice, { params: { goal: 0 } })).toThrow(
    "goal must be a whole number from 1 to 1000, not 0",
  );
  expect(() => new Run(dice, { params: { Goal: 3 } })).toThrow('did you mean "goal"?');
  expect(() => new Run(dice, { seed: 1.5 })).toThrow("seed must be a whole number");
});
