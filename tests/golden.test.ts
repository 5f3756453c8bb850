// A playthrough of each world, kept as text in tests/data/golden/, so that any change of a rule, a
// picture or the order of random draws shows in a diff. `npx vitest run golden -u` writes them again.
import { Random, Run } from "gridlings";
import { expect, test } from "vitest";
import { WORLDS } from "../src/worlds/list.ts";

const PLAYTHROUGHS = {
  bacteria: {
    seed: 1,
    steps: 12,
    params: { width: 16, height: 5, scatter: { Eater: 2, Floater: 2, Divider: 2 } },
  },
  bots: { seed: 1, steps: 20, params: { width: 10, height: 5, blocks: 14, bots: 3 } },
  cave: { seed: 5, steps: 12, params: { size: 4, monster: "random", chances: { healing: 0.2 } } },
  wumpus: { seed: 47, steps: 12, params: {} },
  "rush-hour": { seed: 1, steps: 8, params: { board: "BBCxooooCDEEFAADGoFooDGoooxHHIooJJoI" } },
};

function describeStep(run) {
  const lines = [
    ...run.picture().map((row) => `|${row}|`),
    `metrics: ${JSON.stringify(run.metrics())}`,
  ];
  if (run.world.type === "game") {
    lines.unshift(...run.events.map(run.world.describe));
    lines.push(
      `observation: ${JSON.stringify(run.observe())}`,
      `actions: ${run.actions().join(", ")}`,
    );
  }
  const title = ["Step", run.steps, ...run.history.slice(-1)].join(" ");
  return [`## ${title}`, ...lines.map((line) => line.trimEnd()), ""];
}

test.each(Object.keys(WORLDS))("%s plays as it always has", async (name) => {
  const { seed, steps, params } = PLAYTHROUGHS[name];
  const run = new Run((await WORLDS[name].load()).default, { seed, params });
  const random = new Random(seed, 1);
  const lines = [`# ${name}, seed ${seed}`, JSON.stringify(run.params), "", ...describeStep(run)];
  while (run.outcome === null && run.steps < steps) {
    if (run.world.type === "simulation") run.step();
    else run.act(random.pick(run.actions()));
    lines.push(...describeStep(run));
  }
  lines.push(`outcome: ${JSON.stringify(run.outcome)}`, "");
  await expect(lines.join("\n")).toMatchFileSnapshot(`data/golden/${name}.txt`);
});
