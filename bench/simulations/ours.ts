/** The two examples, as they are shipped, through `Run`. */
import { type Dweller, Run } from "gridlings";
import schellingWorld from "../../examples/schelling.ts";
import wolvesWorld from "../../examples/wolves-and-sheep.ts";
import { time } from "../measure.ts";
import { graze, mean, type Sample, sampleOf, type Work } from "./work.ts";

export async function schelling(seed: number): Promise<Sample> {
  const timed = await time((): ReturnType<typeof schellingWorld.start> => {
    const run = new Run(schellingWorld, { seed });
    while (run.steps < 20) run.step();
    return run.state;
  });
  const people = timed.result.dwellers();
  const kin = ({ population, cell }: Dweller): number => population.countAround(cell, 2);
  return sampleOf(timed, { updates: 20 * people.length, result: mean(people.map(kin)) });
}

export async function wolves(seed: number): Promise<Sample> {
  const timed = await time((): Work => {
    const run = new Run(wolvesWorld, { seed });
    return graze(
      (): boolean => run.step(),
      (): number => run.state.sheep.size,
      (): number => run.state.wolves.size,
    );
  });
  return sampleOf(timed, timed.result);
}
