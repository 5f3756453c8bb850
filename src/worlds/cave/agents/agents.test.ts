import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playEpisode } from "../../../engine/episode.ts";
import { settleParams } from "../../../engine/params.ts";
import { Run } from "../../../engine/run.ts";
import cave from "../index.ts";

async function winRate(given, agents, games) {
  const params = settleParams(cave, given);
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const run = new Run(cave, { params, seed: 1_000_000 + seed });
    await playEpisode(
      run,
      agents.map((name) => cave.agents[name]),
    );
    expect(run.outcome).not.toBeNull();
    if (run.outcome.result === "won") wins++;
  }
  return wins / games;
}

const hintAt = (params) => new Run(cave, { params, seed: 1 }).hint();

describe("best", () => {
  test.each([
    [5, 0.888],
    [8, 0.608],
  ])("at size %i expects to escape with chance %f", (size, chance) => {
    expect(hintAt({ size }).details.moves[0].escape).toBeCloseTo(chance, 3);
  });

  test.each([
    {},
    { size: 8 },
    { chances: { trap: 0.4, poison: 0.3, healing: 0.2 } },
    { size: 6, health: 70, trapDamage: 33, poisonDamage: 17, cureChance: 0.5 },
    { size: 7, playerMoves: 3, monsterMoves: 2 },
  ])("wins as often as it expects, and more often than dodger: %j", async (params) => {
    const rate = await winRate(params, ["best"], 3000);
    expect(Math.abs(rate - hintAt(params).details.moves[0].escape)).toBeLessThan(0.035);
    expect(rate).toBeGreaterThan(await winRate(params, ["dodger"], 3000));
  });

  test("crosses a cave too large for its table", async () => {
    const params = { size: 50, chances: { trap: 0, poison: 0 } };
    expect(await winRate(params, ["best"], 1)).toBe(1);
    expect(hintAt(params).details.exact).toBe(false);
  });

  test("hurries in a race", async () => {
    const params = { players: 2, size: 7, seats: ["player2", "player1"] };
    const dodging = await winRate(params, ["dodger", "dodger"], 300);
    expect(await winRate(params, ["best", "dodger"], 300)).toBeGreaterThan(dodging + 0.05);
  });

  test("outwaits a monster that guards the exit", async () => {
    const params = { seats: ["player", "monster"] };
    const dodging = await winRate(params, ["dodger", "best"], 200);
    expect(await winRate(params, ["best", "best"], 200)).toBeGreaterThan(dodging);
  });

  test("as the monster, beats the monster's own rule", async () => {
    const byRule = 1 - (await winRate({}, ["dodger"], 300));
    expect(await winRate({ seats: ["monster"] }, ["best"], 300)).toBeGreaterThan(byRule + 0.1);
  });
});

test("dodger gets past the usual monster in a harmless cave", async () => {
  for (const size of [3, 4, 5, 6, 7, 8, 20]) {
    expect(await winRate({ size, chances: { trap: 0, poison: 0 } }, ["dodger"], 1)).toBe(1);
  }
});

test("both play legally in any seat, under any settings", async () => {
  const damage = fc.constantFrom(0, 7, 20, 1000);
  const settings = fc.record({
    size: fc.integer({ min: 3, max: 5 }),
    monster: fc.constant("random"),
    players: fc.constant(2),
    seats: fc.shuffledSubarray(["player1", "player2", "monster"], { minLength: 1 }),
    chances: fc.constantFrom({}, { trap: 1 }, { poison: 1 }, { healing: 0.5 }),
    health: fc.constantFrom(1, 100, 999),
    trapDamage: damage,
    poisonDamage: damage,
    healing: damage,
    cureChance: fc.constantFrom(0, 0.25, 1),
    playerMoves: fc.integer({ min: 1, max: 4 }),
    monsterMoves: fc.integer({ min: 1, max: 4 }),
  });
  const playsOn = async (params, agent, seed) => {
    const run = new Run(cave, { params, seed });
    for (const { escape: chance } of run.hint()?.details.moves ?? []) {
      expect(chance >= 0 && chance < 1.000001).toBe(true);
    }
    await playEpisode(
      run,
      params.seats.map(() => cave.agents[agent]),
      { stepLimit: 30 },
    );
    expect(run.outcome !== null || run.steps === 30).toBe(true);
  };
  const property = fc.property(settings, fc.constantFrom("best", "dodger"), fc.nat(), playsOn);
  await fc.assert(property, { numRuns: 40 });
});

describe("a hint", () => {
  test("rates every legal move, and says why", () => {
    const run = new Run(cave, { params: { chances: { trap: 0, poison: 0 } }, seed: 1 });
    run.act("NE");
    const { action, reasons, details } = run.hint();
    expect(details.moves.map((move) => move.action).sort()).toEqual([...run.actions()].sort());
    expect(details.moves.find((move) => move.action === "NE")).toEqual({
      action: "NE",
      to: [3, 3],
      escape: 0,
    });
    expect(action).toBe(details.moves[0].action);
    expect(reasons[0]).toMatch(/: your chance of escape is then 100%\.$/);
    expect(reasons.at(-1)).toBe("You would be in the monster's reach after NE, N, E or stay.");
  });

  test("knows the rooms that have been entered, and no others", () => {
    const chances = (row, moves) => {
      const rooms = [...new Array(6).fill("......."), row];
      const run = new Run(cave, { params: { rooms, monster: [7, 7] }, seed: 1 });
      for (const move of moves) run.act(move);
      return Object.fromEntries(run.hint().details.moves.map((move) => [move.action, move.escape]));
    };
    expect(chances(".^^^^^^", [])).toEqual(chances(".......", []));
    const afterTrap = chances(".^.....", ["E", "NW"]);
    expect(afterTrap.SE).toBeLessThan(afterTrap.S);
  });
});
