// Schelling's model of segregation. Try it with: gridlings play examples/schelling.ts --size 30
import type { Metrics, ParamsOf, Setup } from "gridlings";
import { Dweller, Habitat, param, shape, simulationOf } from "gridlings";

const about = ["Whoever has too few of their own group within 2 cells moves to an empty cell."];
const schema = {
  size: param(shape.integer(10, 2000), 100, "cells along each side"),
  density: param(shape.number(0.02, 0.99), 0.8, "the share of cells that are lived in"),
  wanted: param(shape.integer(0, 24), 8, "neighbours of one's own group that make one content"),
};

class Person extends Dweller<Town> {
  isRestless(): boolean {
    return this.population.countAround(this.cell, 2) < this.habitat.wanted;
  }

  override update(): void {
    if (this.isRestless()) this.moveTo(this.habitat.randomEmptyCell());
  }
}

class Town extends Habitat {
  readonly reds = this.addPopulation<Person>({ symbol: "#", colour: "#e4572e", label: "red" });
  readonly blues = this.addPopulation<Person>({ symbol: "o", colour: "#2e86ab", label: "blue" });
  readonly wanted: number;

  constructor({ params, random }: Setup<ParamsOf<typeof schema>>) {
    super(params.size, params.size, random);
    this.wanted = params.wanted;
    for (let pairs = Math.floor((params.density * this.size) / 2); pairs > 0; pairs--) {
      new Person(this.reds, this.randomEmptyCell());
      new Person(this.blues, this.randomEmptyCell());
    }
  }

  override metrics(): Metrics {
    const restless = this.dwellers<Person>().filter((each: Person): boolean => each.isRestless());
    return { restless: restless.length };
  }
}

export default simulationOf(Town, { name: "schelling", about, schema, stepLimit: 20 });
