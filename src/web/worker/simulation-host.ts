import { MAX_RECORDED_STEPS } from "../../engine/recording.ts";
import type { Run } from "../../engine/run.ts";
import type { Facts, Simulation } from "../../engine/world.ts";
import { Follower } from "./follower.ts";
import type { Cell, SimulationFrame } from "./frames.ts";
import { Reel, Samples, type Still } from "./reel.ts";

/** Playing never keeps the worker longer than this before it shows a frame. */
const BATCH_MS = 25;
/** Each step of a batch this small is kept, and of a larger one only the last. */
const FEW_STEPS = 5;
/** Going back to a step that is not kept means running again, which keeps this many steps before it. */
const RUN_UP = 200;

/**
 * A simulation's run. The step on show may lie behind the run's own, since going back to a kept
 * still costs nothing while going back in the run means running it again.
 */
export class SimulationHost {
  run: Run;
  readonly #world: Simulation;
  readonly #reel: Reel;
  readonly #samples: Samples = new Samples();
  readonly #onStep: (share: number) => void;
  readonly #follower: Follower = new Follower();
  readonly #runUp: number;
  #shown: number = 0;
  #length: number = 0;

  /** `onStep` hears how far a long job has come, from 0 to 1. */
  constructor(run: Run, world: Simulation, onStep: (share: number) => void) {
    this.run = run;
    this.#world = world;
    this.#onStep = onStep;
    this.#reel = new Reel(world.raster(run.state).cells.length);
    this.#runUp = Math.min(RUN_UP, this.#reel.capacity >> 1);
    this.#samples.add(this.#keep().metrics);
  }

  get shown(): number {
    return this.#shown;
  }

  /** Goes on by `count` steps, or by as many as there is time for. */
  advance(count: number): void {
    const target = Math.min(this.#shown + count, MAX_RECORDED_STEPS);
    if (this.#reel.at(target)) {
      this.#shown = target;
      return;
    }
    if (this.run.steps > target || this.run.steps < this.#shown) this.#runTo(this.#shown);
    const deadline = performance.now() + BATCH_MS;
    try {
      while (this.run.steps < target && this.#step()) {
        if (count <= FEW_STEPS && !this.#reel.at(this.run.steps)) this.#keep();
        if (performance.now() > deadline) break;
      }
    } finally {
      this.#shown = this.run.steps;
    }
  }

  /** Shows any step, one that has not been reached yet included. */
  seek(step: number): void {
    if (this.#reel.at(step)) {
      this.#shown = step;
      return;
    }
    this.#runTo(Math.max(step, 0));
    this.#shown = this.run.steps;
  }

  /** Shows a kept step near this one, which takes no time. */
  glance(step: number): void {
    this.#shown = this.#reel.nearest(step);
  }

  /** Uses spare time to get ready for a step back into the nearest stretch that is not kept. */
  prepare(): void {
    let gap = this.#shown;
    while (this.#reel.at(gap) && gap >= this.#shown - this.#runUp) gap--;
    // An audited run has users' code in it, which may print or count, and so must not run unasked.
    const isNeeded = gap > this.#runUp && !this.#reel.at(gap) && this.run.audit === null;
    if (isNeeded) this.#follower.pursue(this.run, gap - this.#runUp);
    else this.#follower.rest();
  }

  /** What the world says of the first cell that holds `subject`, or else of the first cell. */
  inspect(cells: readonly Cell[], subject?: Facts[number]): { cell: Cell; facts: Facts } {
    if (this.run.steps !== this.#shown) this.#runTo(this.#shown);
    const factsAt = ({ x, y }: Cell): Facts => this.#world.inspect(this.run.state, x, y);
    const isSubject = (cell: Cell): boolean => String(factsAt(cell)[0]) === String(subject);
    const cell = cells.find(isSubject) ?? cells[0];
    return { cell, facts: factsAt(cell) };
  }

  frame(): SimulationFrame {
    const step = this.#shown;
    if (!this.#reel.at(step)) this.#runTo(step);
    const still = this.#reel.at(step) ?? this.#keep();
    return {
      type: "simulation",
      ...still,
      step,
      length: this.#length,
      series: this.#samples.series(),
    };
  }

  #runTo(step: number): void {
    if (step < this.run.steps) this.run = this.#follower.takeBefore(step) ?? this.run;
    const { run } = this;
    // Seeking also mends a state that a fault in the rules left halfway through a step.
    run.seek(step < run.steps ? 0 : run.steps);
    const keepFrom = step - this.#runUp;
    while (run.steps < step && this.#step()) {
      if (run.steps > keepFrom && !this.#reel.at(run.steps)) this.#keep();
      this.#onStep(run.steps / step);
    }
  }

  #step(): boolean {
    const { run } = this;
    if (!run.step()) return false;
    this.#length = Math.max(this.#length, run.steps);
    const still = this.#reel.wants(run.steps) ? this.#keep() : null;
    if (this.#samples.wants(run.steps)) this.#samples.add(still?.metrics ?? run.metrics());
    return true;
  }

  #keep(): Still {
    const { state, steps, outcome } = this.run;
    const still = {
      raster: this.#world.raster(state),
      metrics: this.run.metrics(),
      status: this.#world.status(state, steps),
      outcome,
    };
    this.#reel.keep(steps, still);
    return still;
  }
}
