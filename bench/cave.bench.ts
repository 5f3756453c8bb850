/** The cave's players and its speed. `--games N` sets the games for each win rate. */
import { parseArgs } from "node:util";
import { type AgentMaker, playEpisode, Random, Run, settleParams } from "gridlings";
import cave, { type CaveParams } from "gridlings/cave";
import { printTable, time } from "./measure.ts";

type Row = (string | number)[];

/** The players were developed on seeds below this. */
const FIRST_SEED = 10_000_000;
const RANDOM_GAMES = 400_000;

const { values } = parseArgs({ options: { games: { type: "string", default: "100000" } } });
const games = Number(values.games);

async function play(
  given: Partial<CaveParams>,
  agent: AgentMaker,
  count: number,
): Promise<{ wins: number; actions: number }> {
  const params = settleParams(cave, given);
  const total = { wins: 0, actions: 0 };
  for (let game = 0; game < count; game++) {
    const run = new Run(cave, { params, seed: FIRST_SEED + game });
    await playEpisode(run, [agent]);
    if (run.outcome?.result === "won") total.wins++;
    total.actions += run.steps;
  }
  return total;
}

function playDirectly(count: number): { actions: number } {
  const params = settleParams(cave, {});
  const random = new Random(1);
  let actions = 0;
  for (let game = 0; game < count; game++) {
    const run = new Run(cave, { params, seed: FIRST_SEED + game });
    while (run.outcome === null) run.act(random.pick(run.actions()));
    actions += run.steps;
  }
  return { actions };
}

// These come first, while no table is filled and no code is warm.
const decisions: Row[] = [["size", "first decision, ms", "slowest later one, ms"]];
for (const size of [5, 8, 12, 50]) {
  const run = new Run(cave, { params: { size }, seed: FIRST_SEED });
  const times: number[] = [];
  while (run.outcome === null) {
    const { result, cpuMs } = await time(() => run.hint());
    times.push(cpuMs);
    run.act(result?.action ?? "stay");
  }
  decisions.push([size, times[0], Math.max(...times.slice(1))]);
}
printTable("Cave: decisions of best, in CPU time", decisions);

const speed: Row[] = [["random play, starts included", "million actions a CPU second"]];
for (const [name, work] of [
  ["run.act", () => playDirectly(RANDOM_GAMES)],
  ["playEpisode", () => play({}, cave.agents.random, RANDOM_GAMES)],
] as const) {
  const { result, cpuMs } = await time<{ actions: number }>(work);
  speed.push([name, result.actions / cpuMs / 1000]);
}
printTable("Cave: speed", speed);

const strength: Row[] = [
  ["size", "monster", "agent", "won, %", "95% interval", "CPU s for 20,000"],
];
for (const size of [5, 8]) {
  for (const monster of [null, "random"] as const) {
    for (const agent of ["dodger", "best"]) {
      const { result, cpuMs } = await time(() =>
        play({ size, monster }, cave.agents[agent], games),
      );
      const rate = result.wins / games;
      const margin = 196 * Math.sqrt((rate * (1 - rate)) / games);
      const seconds = (20 * cpuMs) / games;
      strength.push([
        size,
        monster ?? "middle",
        agent,
        100 * rate,
        `±${margin.toFixed(2)}`,
        seconds,
      ]);
    }
  }
}
printTable(`Cave: ${games.toLocaleString("en")} games each`, strength);
