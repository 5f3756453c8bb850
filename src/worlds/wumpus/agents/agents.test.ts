import { describe, expect, test } from "vitest";
import { playEpisode, seatAgent } from "../../../engine/episode.ts";
import { Run } from "../../../engine/run.ts";
import { Hunt } from "../hunt.ts";
import { wumpus as world } from "../world.ts";

/** A run in which the hunter starts in cave 0, whose tunnels lead to 1, 4 and 5. */
function runWith(layout, params = {}) {
  const placed = { hunter: 0, wumpus: 17, pits: [10, 12], bats: [16, 18], ...layout };
  const start = (setup) => new Hunt(placed, setup.params, setup.random);
  return new Run({ ...world, start }, { params, seed: 1 });
}

async function winRate(agent, games, params = {}) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const run = new Run(world, { params, seed });
    await playEpisode(run, [world.agents[agent]]);
    expect(run.outcome, `seed ${seed} is unfinished`).not.toBeNull();
    if (run.outcome.result === "won") wins++;
  }
  return wins / games;
}

describe("the players", () => {
  test("cautious wins about 82%", async () => {
    expect(await winRate("cautious", 5000)).toBeCloseTo(0.82, 1.5);
  });

  test("best wins about 93%", async () => {
    expect(await winRate("best", 1000)).toBeGreaterThan(0.91);
  });

  test.each([
    { pits: 0, bats: 0, arrows: 1 },
    { pits: 18, bats: 0 },
    { pits: 0, bats: 18 },
    { pits: 5, bats: 5 },
    { pits: 0, bats: 8, arrows: 1, scareChance: 1 },
    { pits: 6, bats: 6, arrows: 1000 },
    { arrows: 2, scareChance: 0 },
    { arrows: 0 },
  ])("both finish every game, and best wins no fewer, with %j", async (params) => {
    const simple = await winRate("cautious", 60, params);
    expect(await winRate("best", 60, params)).toBeGreaterThanOrEqual(simple);
  });

  test.each(["cautious", "best"])("%s can take over from a careless player", async (agent) => {
    for (let seed = 0; seed < 100; seed++) {
      const run = new Run(world, { params: { pits: 0, scareChance: 1 }, seed });
      for (let step = 0; step < 30; step++) run.act(run.actions()[(seed * step + step) % 3]);
      await playEpisode(run, [world.agents[agent]]);
      expect(run.outcome).not.toBeNull();
    }
  });
});

describe("hints", () => {
  test.each([{}, { pits: 1, bats: 6, arrows: 2, scareChance: 1 }])(
    "say what best does, and what they call certain is true, with %j",
    (params) => {
      for (let seed = 0; seed < 150; seed++) {
        const run = new Run(world, { params, seed });
        const agent = seatAgent(run, world.agents.best, 0);
        while (run.outcome === null) {
          const { action, details } = run.hint();
          const { pits, bats, wumpus } = world.reveal(run.state);
          expect(action).toBe(agent.choose(run.observe(), run.actions()));
          expect(details.safe.filter((cave) => [...pits, ...bats, wumpus].includes(cave))).toEqual(
            [],
          );
          if (details.shot?.chance === 1) expect(details.shot.cave).toBe(wumpus);
          run.act(action);
        }
      }
    },
  );

  test("name a safe cave", () => {
    const { action, reasons, details } = runWith({}).hint();
    expect([action, ...reasons]).toEqual(["move 1", "Move to 1: cave 1 is certainly safe."]);
    expect(details.safe).toEqual([1, 4, 5]);
  });

  test("spend arrows before a gamble, and give each cave's chances", () => {
    const { action, reasons, details } = runWith({ pits: [4, 12] }).hint();
    expect(action).toBe("shoot 1 4");
    expect(reasons[0]).toBe("Shoot into 1 at distance 4: the chance of a hit is 17%.");
    expect(reasons.at(-1)).toBe("Chance of a pit: 33% in each of caves 1, 4 and 5.");
    expect(details.caves[4]).toEqual({ pits: expect.closeTo(1 / 3), bats: 0, wumpus: 0 });
  });

  test("keep the last arrow, and say what the gamble risks", () => {
    expect(
      runWith({ pits: [4, 12] }, { arrows: 1 })
        .hint()
        .reasons.slice(0, 2),
    ).toEqual([
      "Move to 1: no safe cave is within reach, and cave 1 is the best gamble.",
      "The risk there is 33% for a pit.",
    ]);
  });

  test("take the sure shot", () => {
    const run = runWith({ wumpus: 5 });
    run.act("shoot 1 1");
    run.act("shoot 4 1");
    expect(run.hint().reasons[0]).toBe("Shoot into 5 at distance 1: the arrow can't miss.");
  });

  test("give up without arrows", () => {
    expect(runWith({}, { arrows: 0 }).hint().action).toBe("leave");
  });
});
