/** Environments whose nutrients are not the same everywhere. */
import type { Random } from "../../engine/random.ts";
import { MAX_NUTRIENTS } from "./dish.ts";
import { Environment } from "./environment.ts";

/** Bare at the top, and richer row by row. */
export class GradientEnvironment extends Environment {
  constructor(width: number, height: number, random?: Random) {
    super(width, height, MAX_NUTRIENTS, random);
    if (height === 1) return;
    spread(this, (_x: number, y: number): number => Math.floor((9 * y) / (height - 1)));
  }
}

/** Richest in the middle, and never bare. */
export class HillEnvironment extends Environment {
  constructor(width: number, height: number, random?: Random) {
    super(width, height, MAX_NUTRIENTS, random);
    const [middleX, middleY] = [(width - 1) / 2, (height - 1) / 2];
    const radius = Math.max(middleX, middleY);
    if (radius === 0) return;
    spread(this, (x: number, y: number): number => {
      const [dx, dy] = [x - middleX, y - middleY];
      const bell = Math.exp((-1.5 * (dx * dx + dy * dy)) / (radius * radius));
      return Math.max(1, Math.floor(9 * bell));
    });
  }
}

/** Gives each cell the nutrients that `amountAt` says, or as many as it can hold. */
export function spread(env: Environment, amountAt: (x: number, y: number) => number): void {
  for (let y = 0, cell = 0; y < env.height; y++) {
    for (let x = 0; x < env.width; x++) {
      env.dish.setNutrients(cell++, Math.min(MAX_NUTRIENTS, amountAt(x, y)));
    }
  }
}
