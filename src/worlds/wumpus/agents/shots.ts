/** The odds of every possible shot, worked out once by following each path that its arrow can take. */
import { DISTANCES } from "../arrow.ts";
import { CAVES, onward, TUNNELS } from "../caves.ts";

export class Shot {
  readonly from: number;
  readonly cave: number;
  readonly distance: number;
  /** For each cave, the chance of a hit if the Wumpus is there. */
  readonly hits: readonly number[];
  /** For each cave, the chance of a plain miss if the Wumpus is there: the arrow strikes nobody. */
  readonly misses: readonly number[];

  constructor(from: number, cave: number, distance: number) {
    this.from = from;
    this.cave = cave;
    this.distance = distance;
    const paths = pathsOf(from, cave, distance);
    const share = (fits: (path: number[]) => boolean): number =>
      paths.filter(fits).length / paths.length;
    this.hits = CAVES.map((lair: number): number =>
      share((path: number[]): boolean => path.includes(lair)),
    );
    this.misses = CAVES.map((lair: number): number =>
      share((path: number[]): boolean => !path.includes(lair) && !path.includes(from)),
    );
  }

  /** `wumpus` holds the Wumpus's chance of being in each cave. */
  hitChance(wumpus: readonly number[]): number {
    return weigh(this.hits, wumpus);
  }

  missChance(wumpus: readonly number[]): number {
    return weigh(this.misses, wumpus);
  }
}

const made: Shot[][][] = [];

/** The shot into each tunnel of a cave, at one distance. */
export function shotsFrom(from: number, distance: number): readonly Shot[] {
  made[from] ??= DISTANCES.map((each: number): Shot[] =>
    TUNNELS[from].map((cave: number): Shot => new Shot(from, cave, each)),
  );
  return made[from][distance - 1];
}

export function shotOf(from: number, cave: number, distance: number): Shot {
  return shotsFrom(from, distance)[TUNNELS[from].indexOf(cave)];
}

/** The caves that an arrow may reach, as lists that are all equally likely. */
function pathsOf(from: number, cave: number, distance: number): number[][] {
  if (distance === 1) return [[cave]];
  return onward(from, cave)
    .flatMap((next: number): number[][] => pathsOf(cave, next, distance - 1))
    .map((rest: number[]): number[] => [cave, ...rest]);
}

function weigh(values: readonly number[], chances: readonly number[]): number {
  let sum = 0;
  for (let cave = 0; cave < chances.length; cave++) sum += values[cave] * chances[cave];
  return sum;
}
