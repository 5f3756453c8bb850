/**
 * Schelling, and wolves and sheep, on Flocc's agents and environments. Flocc 0.7 has no grid, so the
 * cells are plain arrays.
 */
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { time } from "../measure.ts";
import {
  around,
  graze,
  mean,
  type Sample,
  SIDE,
  sampleOf,
  type Work,
} from "../simulations/work.ts";

interface Agent {
  get(name: string): number;
  set(name: string, value: number): void;
  increment(name: string, by: number): void;
}

interface Environment {
  readonly agents: Agent[];
  addAgent(agent: Agent): void;
  removeAgent(agent: Agent): void;
  tick(options: { randomizeOrder: boolean }): void;
}

interface Flocc {
  readonly Agent: new (data: object) => Agent;
  readonly Environment: new () => Environment;
}

const SHUFFLED = { randomizeOrder: true };

// Flocc's own whole numbers are slower than this, and are not what is being compared.
const int = (count: number): number => Math.floor(Math.random() * count);

/** Throws unless the package is installed in `folder` or above it. */
export function loadFlocc(folder: string): Flocc {
  return createRequire(resolve(folder, "package.json"))("flocc");
}

export async function schelling(flocc: Flocc): Promise<Sample> {
  const homes: (Agent | null)[] = new Array(SIDE * SIDE).fill(null);
  const town = new flocc.Environment();
  const settle = (person: Agent): void => {
    let cell = int(homes.length);
    while (homes[cell] !== null) cell = int(homes.length);
    homes[cell] = person;
    person.set("cell", cell);
  };
  const kin = (person: Agent): number => {
    const group = person.get("group");
    const isKin = (cell: number): boolean => homes[cell]?.get("group") === group;
    return around(person.get("cell"), 2).filter(isKin).length;
  };
  let updates = 0;
  const tick = (person: Agent): void => {
    updates++;
    if (kin(person) >= 8) return;
    const left = person.get("cell");
    settle(person);
    homes[left] = null;
  };
  const timed = await time((): void => {
    for (let count = 0; count < 8000; count++)
      town.addAgent(new flocc.Agent({ group: count % 2, tick }));
    town.agents.forEach(settle);
    for (let step = 0; step < 20; step++) town.tick(SHUFFLED);
  });
  return sampleOf(timed, { updates, result: mean(town.agents.map(kin)) });
}

class Herd {
  readonly environment: Environment;
  readonly byCell: Agent[][] = Array.from({ length: SIDE * SIDE }, (): Agent[] => []);

  constructor(
    readonly flocc: Flocc,
    readonly rules: { count: number; food: number; fertility: number },
    readonly eat: (cell: number) => boolean,
  ) {
    this.environment = new flocc.Environment();
    for (let made = 0; made < rules.count; made++)
      this.bear(int(SIDE * SIDE), 1 + int(2 * rules.food));
  }

  readonly size = (): number => this.environment.agents.length;

  readonly tick = (animal: Agent): void => {
    const near = around(animal.get("cell"), 1);
    const cell = near[int(near.length)];
    this.lift(animal);
    animal.set("cell", cell);
    this.byCell[cell].push(animal);
    animal.increment("energy", (this.eat(cell) ? this.rules.food : 0) - 1);
    if (animal.get("energy") < 0) this.kill(animal);
    else if (Math.random() < this.rules.fertility) {
      animal.set("energy", animal.get("energy") / 2);
      this.bear(cell, animal.get("energy"));
    }
  };

  bear(cell: number, energy: number): void {
    const animal = new this.flocc.Agent({ cell, energy, tick: this.tick });
    this.environment.addAgent(animal);
    this.byCell[cell].push(animal);
  }

  lift(animal: Agent): void {
    const here = this.byCell[animal.get("cell")];
    here.splice(here.indexOf(animal), 1);
  }

  kill(animal: Agent): void {
    this.lift(animal);
    this.environment.removeAgent(animal);
  }
}

export async function wolves(flocc: Flocc): Promise<Sample> {
  const timed = await time((): Work => {
    const grownAt = Array.from({ length: SIDE * SIDE }, (): number => int(2) * (1 + int(10)));
    let now = 0;
    const flock = new Herd(flocc, { count: 1000, food: 5, fertility: 0.4 }, eatGrass);
    const pack = new Herd(flocc, { count: 500, food: 13, fertility: 0.2 }, eatSheep);
    function eatGrass(cell: number): boolean {
      if (grownAt[cell] > now) return false;
      grownAt[cell] = now + 10;
      return true;
    }
    function eatSheep(cell: number): boolean {
      const prey = flock.byCell[cell].at(-1);
      if (prey) flock.kill(prey);
      return prey !== undefined;
    }
    const step = (): void => {
      flock.environment.tick(SHUFFLED);
      pack.environment.tick(SHUFFLED);
      now++;
    };
    return graze(step, flock.size, pack.size);
  });
  return sampleOf(timed, timed.result);
}
