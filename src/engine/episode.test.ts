import { expect, test } from "vitest";
import { dice } from "../../tests/support/worlds.ts";
import { randomAgent } from "./agent.ts";
import { playEpisode } from "./episode.ts";
import { Run } from "./run.ts";

async function play(make, options = {}) {
  const run = new Run(dice, { seed: 4 });
  await playEpisode(run, [make], options);
  return run;
}

test("an agent is told neither the seed nor a hidden parameter, and hears the end", async () => {
  const heard = [];
  await play((briefing) => {
    heard.push(briefing.params, briefing.agentSeed === 4);
    return { choose: async () => "add", end: (outcome) => heard.push(outcome.result) };
  });
  expect(heard).toEqual([{ goal: 30 }, false, "won"]);
});

test("an agent's draws leave the world's generator alone", async () => {
  const plain = await play(() => ({ choose: () => "add" }));
  const drawing = await play(({ random }) => ({ choose: () => random.pick(["add"]) }));
  expect(drawing.fingerprint()).toBe(plain.fingerprint());
});

test("the same seed gives the same episode, which stops at the limit", async () => {
  const [first, second] = [
    await play(randomAgent, { stepLimit: 4 }),
    await play(randomAgent, { stepLimit: 4 }),
  ];
  expect([first.steps, first.outcome, first.history]).toEqual([4, null, second.history]);
});

test.each([
  [() => "jump", 'answered "jump"'],
  [() => undefined, "which is not an action"],
  [() => Promise.reject(new Error("lost")), "the agent threw: lost"],
])("an agent's failure is a fault of its own, never a loss: %#", async (choose, message) => {
  await expect(play(() => ({ choose }))).rejects.toMatchObject({
    name: "AgentFault",
    message: expect.stringContaining(message),
  });
});
