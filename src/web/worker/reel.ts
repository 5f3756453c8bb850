/** What a simulation's past is kept in. Each class stays the same size however long the run. */
import type { Raster } from "../../engine/drawing.ts";
import type { Metrics, Outcome } from "../../engine/world.ts";
import type { Series } from "./frames.ts";

/** One step, ready to show. */
export interface Still {
  readonly raster: Raster;
  readonly metrics: Metrics;
  readonly outcome: Outcome | null;
  readonly status: string;
}

/** For the latest stills, and again for the landmarks. */
const BUDGET_BYTES = 32 * 1024 * 1024;
/** A generous guess at all that a still holds besides its cells. */
const OVERHEAD_BYTES = 16 * 1024;
/** About as many as a chart or a slider has room for. */
const MAX_SAMPLES = 400;

/** Items for evenly spaced steps from 0. When it is full it drops every other one, and takes half as many from then on. */
class Spaced<T> {
  items: T[] = [];
  stride: number = 1;
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  wants(step: number): boolean {
    return step === this.items.length * this.stride;
  }

  add(item: T): void {
    if (this.items.push(item) <= this.#capacity) return;
    this.items = this.items.filter((_: T, index: number): boolean => index % 2 === 0);
    this.stride *= 2;
  }
}

/** The stills that were made last, for stepping back, and landmarks over the whole run, for scrubbing. */
export class Reel {
  readonly capacity: number;
  readonly #latest: Map<number, Still> = new Map();
  readonly #landmarks: Spaced<Still>;

  constructor(cellsInStill: number) {
    this.capacity = Math.max(2, Math.floor(BUDGET_BYTES / (cellsInStill + OVERHEAD_BYTES)));
    this.#landmarks = new Spaced(Math.min(this.capacity, MAX_SAMPLES));
  }

  at(step: number): Still | undefined {
    return this.#latest.get(step) ?? this.#landmarks.items[step / this.#landmarks.stride];
  }

  /** This step if it is kept, and otherwise the nearest landmark. */
  nearest(step: number): number {
    const { items, stride } = this.#landmarks;
    return this.at(step) ? step : stride * Math.min(Math.round(step / stride), items.length - 1);
  }

  /** Whether this step is due to be a landmark. */
  wants(step: number): boolean {
    return this.#landmarks.wants(step);
  }

  keep(step: number, still: Still): void {
    if (this.wants(step)) this.#landmarks.add(still);
    this.#latest.delete(step);
    this.#latest.set(step, still);
    const [oldest] = this.#latest.keys();
    if (this.#latest.size > this.capacity) this.#latest.delete(oldest);
  }
}

/** The metrics of a whole run, for its charts. */
export class Samples extends Spaced<Metrics> {
  constructor() {
    super(MAX_SAMPLES);
  }

  series(): Series {
    const column = (name: string): [string, number[]] => [
      name,
      this.items.map((metrics: Metrics): number => metrics[name]),
    ];
    return {
      steps: this.items.map((_: Metrics, index: number): number => index * this.stride),
      values: Object.fromEntries(Object.keys(this.items[0]).map(column)),
    };
  }
}
