/** The bacteria job, for any set of classes that have the usual names. */
import { time } from "../measure.ts";
import { type Sample, sampleOf } from "./work.ts";

interface Dish {
  readonly organisms: readonly unknown[];
  isAvailable(position: object): boolean;
  update(): void;
}

type Species = new (env: Dish, position: object) => unknown;

export interface Classes {
  readonly Environment: new (width: number, height: number) => Dish;
  readonly Point2: new (x: number, y: number) => object;
  readonly Eater: Species;
  readonly Floater: Species;
  readonly Divider: Species;
}

/** Puts the species that `mix` has the initials of, in turn, in a tenth of the cells, and times 100 steps. */
export async function bacteria(
  classes: Classes,
  side: number,
  mix: string,
  seed: number,
): Promise<Sample> {
  const env = new classes.Environment(side, side);
  const all: Record<string, Species> = { E: classes.Eater, F: classes.Floater, D: classes.Divider };
  const species = Array.from(mix, (initial: string): Species => all[initial]);
  // Park and Miller's generator, which the Python peer repeats exactly.
  for (let state = seed + 1; env.organisms.length < (side * side) / 10;) {
    state = (state * 48_271) % 2_147_483_647;
    const cell = (state % (side * side)) | 0;
    const position = new classes.Point2(cell % side, (cell / side) | 0);
    if (env.isAvailable(position)) new species[env.organisms.length % mix.length](env, position);
  }
  let updates = 0;
  const timed = await time((): void => {
    for (let step = 0; step < 100; step++) {
      updates += env.organisms.length;
      env.update();
    }
  });
  return sampleOf(timed, { updates, result: env.organisms.length });
}
