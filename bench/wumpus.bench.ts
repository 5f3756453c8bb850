/** The Wumpus's players and its speed. `--games N` sets the games for each win rate at the defaults. */
import { parseArgs } from "node:util";
import { playEpisode, Random, Run, settleParams } from "gridlings";
import wumpus, { type WumpusParams } from "gridlings/wumpus";
import { printTable, time } from "./measure.ts";

type Row = (string | number)[];

/** The players were developed on seeds below this. */
const FIRST_SEED = 10_000_000;
const RANDOM_GAMES = 500_000;
const OTHER_GAMES = 500;

const { values } = parseArgs({ options: { games: { type: "string", default: "100000" } } });
const games = Number(values.games);

async function play(
  agent: string,
  count: number,
  given: Partial<WumpusParams> = {},
  onStep?: () => void,
): Promise<{ wins: number; actions: number }> {
  const params = settleParams(wumpus, given);
  const total = { wins: 0, actions: 0 };
  for (let game = 0; game < count; game++) {
    const run = new Run(wumpus, { params, seed: FIRST_SEED + game });
    await playEpisode(run, [wumpus.agents[agent]], { onStep });
    if (run.outcome?.result === "won") total.wins++;
    total.actions += run.steps;
  }
  return total;
}

function playDirectly(count: number): { actions: number } {
  const params = settleParams(wumpus, {});
  const random = new Random(1);
  let actions = 0;
  for (let game = 0; game < count; game++) {
    const run = new Run(wumpus, { params, seed: FIRST_SEED + game });
    while (run.outcome === null) run.act(random.pick(run.actions()));
    actions += run.steps;
  }
  return { actions };
}

async function profile(count: number, given: Partial<WumpusParams>): Promise<Row> {
  let [slowest, last] = [0, process.cpuUsage()];
  const onStep = (): void => {
    const { user, system } = process.cpuUsage(last);
    slowest = Math.max(slowest, (user + system) / 1000);
    last = process.cpuUsage();
  };
  const { result, cpuMs } = await time(() => play("best", count, given, onStep));
  return [JSON.stringify(given), String(count), (100 * result.wins) / count, cpuMs / 1000, slowest];
}

// The defaults come first, while no code is warm.
const settings: Row[] = [["settings", "games", "won, %", "CPU s", "slowest decision, ms"]];
settings.push(await profile(1000, {}));
for (const given of [{ arrows: 1 }, { arrows: 1000 }, { pits: 5, bats: 5 }, { pits: 1, bats: 9 }])
  settings.push(await profile(OTHER_GAMES, given));
printTable("Wumpus: speed of best", settings);

const speed: Row[] = [["random play, starts included", "million actions a CPU second"]];
for (const [name, work] of [
  ["run.act", () => playDirectly(RANDOM_GAMES)],
  ["playEpisode", () => play("random", RANDOM_GAMES)],
] as const) {
  const { result, cpuMs } = await time<{ actions: number }>(work);
  speed.push([name, result.actions / cpuMs / 1000]);
}
printTable("Wumpus: speed", speed);

const strength: Row[] = [["agent", "won, %", "95% interval"]];
for (const agent of ["random", "cautious", "best"]) {
  const rate = (await play(agent, games)).wins / games;
  const margin = 196 * Math.sqrt((rate * (1 - rate)) / games);
  strength.push([agent, (100 * rate).toFixed(2), `±${margin.toFixed(2)}`]);
}
printTable(`Wumpus: ${games.toLocaleString("en")} games each`, strength);
