// Schelling's model of segregation. Try it with: gridlings play examples/schelling.ts --size 30
import type { Metrics, ParamsOf, Raster, Setup } from "gridlings";
import { Dweller, Habitat, param, shape, simulation } from "gridlings";

const schema = {
  size: param(shape.integer(10, 2000), 100, "cells along each side"),
  density: param(shape.number(0.01, 0.99), 0.8, "the share of cells that are lived in"),
  radius: param(shape.integer(1, 10), 2, "how far a neighbourhood reaches"),
  wanted: param(shape.integer(0, 440), 8, "neighbours of one's own group that make one content"),
};
type Settings = ParamsOf<typeof schema>;

class Person extends Dweller<Town> {
  isContent(): boolean {
    const { radius, wanted } = this.habitat.settings;
    return this.population.countAround(this.cell, radius) >= wanted;
  }

  override update(): void {
    if (!this.isContent()) this.moveTo(this.habitat.randomEmptyCell());
  }
}

class Town extends Habitat {
  readonly reds = this.addPopulation<Person>({ symbol: "#", colour: "#e4572e", label: "red" });
  readonly blues = this.addPopulation<Person>({ symbol: "o", colour: "#2e86ab", label: "blue" });
  readonly settings: Settings;

  constructor({ params, random }: Setup<Settings>) {
    super(params.size, params.size, random);
    this.settings = params;
    for (let pairs = Math.floor((params.density * this.size) / 2); pairs > 0; pairs--) {
      new Person(this.reds, this.randomEmptyCell());
      new Person(this.blues, this.randomEmptyCell());
    }
  }
}

export default simulation({
  name: "schelling",
  about: ["Whoever has too few of their own group nearby moves to a random empty cell."],
  schema,
  stepLimit: 20,
  start: (setup: Setup<Settings>): Town => new Town(setup),
  step: (town: Town): void => town.update(),
  raster: (town: Town): Raster => town.raster(),
  metrics(town: Town): Metrics {
    const people = [...town.reds.members(), ...town.blues.members()];
    const content = people.filter((person: Person): boolean => person.isContent()).length;
    return { content, restless: people.length - content };
  },
});
