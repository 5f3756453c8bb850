/** Plays one game at random through the library, and prints the actions taken in each second of CPU time. */
import { type Game, playEpisode, Run, settleParams } from "gridlings";
import { time } from "../measure.ts";

/** Enough for the compiler's first half second not to decide the figure. */
const ACTIONS = 5_000_000;
const game: Game = (await import(`gridlings/${process.argv[2]}`)).default;
const params = settleParams(game);

const { result, cpuMs } = await time(async (): Promise<number> => {
  let actions = 0;
  for (let seed = 0; actions < ACTIONS; seed++) {
    const run = new Run(game, { params, seed });
    await playEpisode(run, [game.agents.random]);
    actions += run.steps;
  }
  return actions;
});
console.log((1000 * result) / cpuMs);
