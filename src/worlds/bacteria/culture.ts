/** The state of a run, and how the parameters become one. */
import { InputError, type Path } from "../../engine/errors.ts";
import { findKind } from "../../engine/kinds.ts";
import type { Random } from "../../engine/random.ts";
import type { Kinds, Setup } from "../../engine/world.ts";
import { Point2 } from "../../space/plane.ts";
import { Bacterium } from "./bacterium.ts";
import { Environment } from "./environment.ts";
import { GradientEnvironment, HillEnvironment, spread } from "./landscapes.ts";
import { amountOf, type BacteriaParams, type Placement } from "./params.ts";

/** `Bacterium`, or a class that extends it. */
export type Species = typeof Bacterium;

export interface Culture {
  readonly env: Environment;
  readonly kinds: Kinds;
}

export function startCulture({ params, random, kinds }: Setup<BacteriaParams>): Culture {
  const env = makeEnvironment(params, random);
  const find = (kind: string, path: Path): Species => findKind(kinds, Bacterium, kind, path);
  params.organisms.forEach(({ kind, x, y }: Placement, index: number): void => {
    new (find(kind, ["organisms", index, "kind"]))(env, new Point2(x, y));
  });
  for (const [kind, count] of Object.entries(params.scatter)) {
    scatter(env, find(kind, ["scatter", kind]), count);
  }
  return { env, kinds };
}

/** Bears `count` organisms of a species, in random cells that are available. */
export function scatter(env: Environment, species: Species, count: number): void {
  const { dish, random } = env;
  for (let placed = 0; placed < count;) {
    const cell = random.int(dish.size);
    if (dish.isAvailable(cell)) {
      new species(env, dish.pointOf(cell));
      placed++;
    } else if (env.organisms.length >= dish.size) {
      throw new InputError(`there is no room to scatter ${count} of ${species.name}`);
    }
  }
}

function makeEnvironment(params: BacteriaParams, random: Random): Environment {
  const { width, height, environment, nutrients } = params;
  if (nutrients !== null) {
    const painted = new Environment(width, height, 0, random);
    spread(painted, (x: number, y: number): number => amountOf(nutrients[y][x]));
    return painted;
  }
  if (environment === "hill") return new HillEnvironment(width, height, random);
  if (environment === "gradient") return new GradientEnvironment(width, height, random);
  return new Environment(width, height, params.initialNutrients, random);
}
