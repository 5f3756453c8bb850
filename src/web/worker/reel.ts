/** What a simulation's past is kept in. Both classes stay the same size however long the run. */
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

const BUDGET_BYTES = 32 * 1024 * 1024;
/** A generous guess at all that a still holds besides its cells. */
const OVERHEAD_BYTES = 16 * 1024;

/** The stills that were made last, as many as fit in the budget. */
export class Reel {
  readonly capacity: number;
  readonly #stills: Map<number, Still> = new Map();

  constructor(cellsInStill: number) {
    this.capacity = Math.max(2, Math.floor(BUDGET_BYTES / (cellsInStill + OVERHEAD_BYTES)));
  }

  at(step: number): Still | undefined {
    return this.#stills.get(step);
  }

  keep(step: number, still: Still): void {
    this.#stills.delete(step);
    this.#stills.set(step, still);
    const [oldest] = this.#stills.keys();
    if (this.#stills.size > this.capacity) this.#stills.delete(oldest);
  }
}

const MAX_SAMPLES = 400;

/** The metrics of a whole run for a chart. When it is full it drops every other sample, and samples half as often. */
export class Samples implements Series {
  steps: number[] = [];
  readonly values: Record<string, number[]> = {};
  #stride: number = 1;

  wants(step: number): boolean {
    return step === this.steps.length * this.#stride;
  }

  add(step: number, metrics: Metrics): void {
    this.steps.push(step);
    for (const name in metrics) {
      this.values[name] ??= [];
      this.values[name].push(metrics[name]);
    }
    if (this.steps.length <= MAX_SAMPLES) return;
    const isEven = (_: number, index: number): boolean => index % 2 === 0;
    this.steps = this.steps.filter(isEven);
    for (const name in this.values) this.values[name] = this.values[name].filter(isEven);
    this.#stride *= 2;
  }
}
