/** One arrangement of a layout's cars, which a search changes in place. */
import type { Metric } from "../search.ts";
import type { Layout } from "./layout.ts";

export class Traffic {
  readonly positions: number[];
  /** For each lane, the cells that are not empty. */
  readonly filled: number[];
  readonly #layout: Layout;
  readonly #oneCell: boolean;

  constructor(layout: Layout, metric: Metric) {
    this.#layout = layout;
    this.#oneCell = metric === "steps";
    this.positions = [...layout.start];
    this.filled = [...layout.walls];
    for (let car = 0; car < layout.cars; car++) {
      layout.toggle(this.filled, layout.lane[car], layout.body(car, layout.start[car]));
    }
  }

  /** The other positions that a car can take at a cost of one: one move, or one step. */
  options(car: number): number {
    const position = this.positions[car];
    const reach = this.#layout.reach(this.filled, car, position);
    return this.#oneCell ? reach & ((5 << position) >> 1) : reach ^ (1 << position);
  }

  /** The car of a lane that covers one of its cells, or -1. */
  carAt(lane: number, cell: number): number {
    for (const car of this.#layout.inLane[lane]) {
      if (this.#layout.body(car, this.positions[car]) & (1 << cell)) return car;
    }
    return -1;
  }

  /** Checks nothing. Cars may overlap on the way from one legal arrangement to another. */
  put(car: number, position: number): void {
    const layout = this.#layout;
    const changed = layout.body(car, this.positions[car]) ^ layout.body(car, position);
    layout.toggle(this.filled, layout.lane[car], changed);
    this.positions[car] = position;
  }
}
