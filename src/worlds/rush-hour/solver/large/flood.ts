/** Breadth-first search: it visits every state, nearest first, a few at a time. */
import type { Metric, Slide, Verdict } from "../search.ts";
import { lowest } from "./bits.ts";
import { type Layout, TARGET } from "./layout.ts";
import type { Memory } from "./memory.ts";
import { StateSpace } from "./state-space.ts";

export class Flood {
  /** Proved: no solution is shorter. */
  atLeast: number = 0;
  readonly #layout: Layout;
  readonly #space: StateSpace;
  /** The next state to expand. */
  #next: number = 0;
  /** The first state that is further from the start than that one. */
  #layerEnd: number = 0;

  constructor(layout: Layout, metric: Metric, memory: Memory) {
    this.#layout = layout;
    this.#space = new StateSpace(layout, metric, memory);
  }

  /** The number of states found so far. */
  get count(): number {
    return this.#space.count;
  }

  /** Expands up to `states` more states, heedless of the exit. Says whether any are left. */
  spread(states: number): boolean {
    for (let left = states; left > 0 && this.#next < this.count; left--) this.#expand();
    return this.#next < this.count;
  }

  /** Searches through up to `states` more states. The start must not be solved. */
  advance(states: number): Verdict | undefined {
    const { traffic } = this.#space;
    const { exit } = this.#layout;
    for (let left = states; left > 0; left--) {
      if (this.#next === this.count) return { type: "unsolvable" };
      if (this.#next === this.#layerEnd) {
        this.#layerEnd = this.count;
        this.atLeast++;
      }
      this.#expand();
      if (traffic.options(TARGET) & (1 << exit)) {
        return { type: "solved", slides: this.#pathTo(this.#space.find(TARGET, exit)) };
      }
    }
    return undefined;
  }

  release(): void {
    this.#space.release();
  }

  #expand(): void {
    const space = this.#space;
    space.visit(this.#next++);
    for (let car = 0; car < this.#layout.cars; car++) {
      for (let rest = space.traffic.options(car); rest !== 0; rest &= rest - 1) {
        space.add(car, lowest(rest));
      }
    }
  }

  /** No parents are stored. Every move can be undone, and a state's earliest neighbour found it. */
  #pathTo(goal: number): Slide[] {
    const space = this.#space;
    const slides: Slide[] = [];
    for (let index = goal; index > 0; ) {
      space.visit(index);
      let last: Slide | undefined;
      for (let car = 0; car < this.#layout.cars; car++) {
        for (let rest = space.traffic.options(car); rest !== 0; rest &= rest - 1) {
          const neighbour = space.find(car, lowest(rest));
          if (neighbour < 0 || neighbour >= index) continue;
          index = neighbour;
          last = this.#layout.slide(car, space.traffic.positions[car] - lowest(rest));
        }
      }
      slides.push(last as Slide);
    }
    return slides.reverse();
  }
}
