// Wolves eat sheep, and sheep eat grass. Try it with: gridlings run examples/wolves-and-sheep.ts --gif out.gif
import type { Cell, Metrics, Outcome, ParamsOf, Population, Raster, Setup } from "gridlings";
import { Dweller, Habitat, param, shape, simulation } from "gridlings";

const schema = {
  size: param(shape.integer(2, 2000), 100, "cells along each side"),
  sheep: param(shape.integer(0, 1_000_000), 1000, "sheep at the start"),
  wolves: param(shape.integer(0, 1_000_000), 500, "wolves at the start"),
  regrowth: param(shape.integer(1, 1000), 10, "steps that eaten grass takes to grow back"),
};
type Settings = ParamsOf<typeof schema>;

const SHEEP = { food: 5, fertility: 0.4, symbol: "o", colour: "#fdfcf7", label: "sheep" };
const WOLF = { food: 13, fertility: 0.2, symbol: "W", colour: "#b3261e", label: "wolf" };
const EARTH = { symbol: " ", colour: "#a98a63", label: "earth" };
const GRASS = { symbol: ".", colour: "#5f9e4a", label: "grass" };

abstract class Animal extends Dweller<Meadow> {
  abstract readonly species: { food: number; fertility: number };
  energy: number;

  constructor(population: Population, cell: Cell, energy: number) {
    super(population, cell);
    this.energy = energy;
  }

  /** Eats, if there is food here, and says whether there was. */
  abstract eat(): boolean;

  override update(): void {
    this.moveTo(this.habitat.randomNeighbour(this.cell));
    this.energy -= 1;
    if (this.eat()) this.energy += this.species.food;
    if (this.energy < 0) this.die();
    else if (this.random.chance(this.species.fertility)) {
      this.energy /= 2;
      new (this.constructor as typeof Sheep)(this.population, this.cell, this.energy);
    }
  }
}

class Sheep extends Animal {
  readonly species = SHEEP;

  eat(): boolean {
    const { growing, regrowth } = this.habitat;
    if (growing[this.cell] > 0) return false;
    growing[this.cell] = regrowth;
    return true;
  }
}

class Wolf extends Animal {
  readonly species = WOLF;

  eat(): boolean {
    const prey = this.habitat.sheep.oneAt(this.cell);
    prey?.die();
    return prey !== undefined;
  }
}

class Meadow extends Habitat {
  readonly sheep = this.addPopulation<Sheep>(SHEEP);
  readonly wolves = this.addPopulation<Wolf>(WOLF);
  /** For each cell, the steps until its grass is grown. */
  readonly growing = new Uint16Array(this.size);
  readonly regrowth: number;

  constructor({ params, random }: Setup<Settings>) {
    super(params.size, params.size, random);
    this.regrowth = params.regrowth;
    for (let cell = 0; cell < this.size; cell++)
      if (random.chance(0.5)) this.growing[cell] = random.between(1, this.regrowth);
    for (let count = 0; count < params.sheep; count++)
      new Sheep(this.sheep, this.randomCell(), random.between(1, 2 * SHEEP.food));
    for (let count = 0; count < params.wolves; count++)
      new Wolf(this.wolves, this.randomCell(), random.between(1, 2 * WOLF.food));
  }

  override update(): void {
    this.sheep.update();
    this.wolves.update();
    for (let cell = 0; cell < this.size; cell++) if (this.growing[cell] > 0) this.growing[cell]--;
  }
}

export default simulation({
  name: "wolves-and-sheep",
  about: [
    "Sheep eat grass and wolves eat sheep. Each move costs energy, and each birth halves it.",
  ],
  schema,
  stepLimit: 100,
  start: (setup: Setup<Settings>): Meadow => new Meadow(setup),
  step: (meadow: Meadow): void => meadow.update(),
  outcome: ({ sheep, wolves }: Meadow): Outcome | null =>
    sheep.size + wolves.size > 0 ? null : { result: "ended", reason: "No animal is left." },
  raster: (meadow: Meadow): Raster =>
    meadow.raster([GRASS, EARTH], (cell: Cell): number => Math.sign(meadow.growing[cell])),
  metrics: ({ sheep, wolves, growing }: Meadow): Metrics => ({
    sheep: sheep.size,
    wolves: wolves.size,
    grass: growing.filter((steps: number): boolean => steps === 0).length,
  }),
});
