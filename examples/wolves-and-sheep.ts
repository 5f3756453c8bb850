// Try it with: gridlings run examples/wolves-and-sheep.ts --gif meadow.gif
import type { Cell, Metrics, ParamsOf, Raster, Setup } from "gridlings";
import { Dweller, Habitat, param, shape, simulationOf } from "gridlings";

const about = ["Sheep eat grass, wolves eat sheep. A move costs energy, and a birth halves it."];
const schema = {
  size: param(shape.integer(2, 2000), 100, "cells along each side"),
  sheep: param(shape.integer(0, 1_000_000), 1000, "sheep at the start"),
  wolves: param(shape.integer(0, 1_000_000), 500, "wolves at the start"),
};
const SHEEP = { food: 5, fertility: 0.4, symbol: "o", colour: "#fdfcf7", label: "sheep" };
const WOLVES = { food: 13, fertility: 0.2, symbol: "W", colour: "#b3261e", label: "wolves" };
const GRASS = { regrowth: 10, symbol: ".", colour: "#5f9e4a", label: "grass" };
const EARTH = { symbol: " ", colour: "#a98a63", label: "earth" };

class Animal extends Dweller<Meadow> {
  energy: number = 0;

  live({ food, fertility }: typeof SHEEP, eats: boolean): void {
    this.energy += (eats ? food : 0) - 1;
    if (this.energy < 0) this.die();
    else if (this.random.chance(fertility)) {
      this.energy /= 2;
      this.bear().energy = this.energy;
    }
  }
}

class Sheep extends Animal {
  override update(): void {
    this.moveTo(this.habitat.randomNeighbour(this.cell));
    const isGrown = this.habitat.growing[this.cell] === 0;
    if (isGrown) this.habitat.growing[this.cell] = GRASS.regrowth;
    this.live(SHEEP, isGrown);
  }
}

class Wolf extends Animal {
  override update(): void {
    this.moveTo(this.habitat.randomNeighbour(this.cell));
    const prey = this.habitat.sheep.oneAt(this.cell);
    prey?.die();
    this.live(WOLVES, prey !== undefined);
  }
}

class Meadow extends Habitat {
  readonly sheep = this.addPopulation<Sheep>(SHEEP);
  readonly wolves = this.addPopulation<Wolf>(WOLVES);
  /** For each cell, the steps until its grass is grown. */
  readonly growing = new Uint8Array(this.size);

  constructor({ params, random }: Setup<ParamsOf<typeof schema>>) {
    super(params.size, params.size, random);
    for (let cell = 0; cell < this.size; cell++)
      if (random.chance(0.5)) this.growing[cell] = random.between(1, GRASS.regrowth);
    for (let count = 0; count < params.sheep; count++)
      new Sheep(this.sheep, this.randomCell()).energy = random.between(1, 2 * SHEEP.food);
    for (let count = 0; count < params.wolves; count++)
      new Wolf(this.wolves, this.randomCell()).energy = random.between(1, 2 * WOLVES.food);
  }

  override update(): void {
    this.sheep.update();
    this.wolves.update();
    for (let cell = 0; cell < this.size; cell++) if (this.growing[cell] > 0) this.growing[cell]--;
  }

  override raster(): Raster {
    return super.raster([GRASS, EARTH], (cell: Cell): number => Math.sign(this.growing[cell]));
  }

  override metrics(): Metrics {
    const grown = this.growing.filter((steps: number): boolean => steps === 0);
    return { ...super.metrics(), grass: grown.length };
  }
}

export default simulationOf(Meadow, { name: "wolves-and-sheep", about, schema, stepLimit: 100 });
