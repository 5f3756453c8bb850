/** Solves a batch of boards and writes their results. The same code runs on every thread. */
import { InputError } from "../../engine/errors.ts";
import { Board } from "../../worlds/rush-hour/board.ts";
import { type Draft, layoutOf } from "../../worlds/rush-hour/formats/draft.ts";
import type { Layout } from "../../worlds/rush-hour/layout.ts";
import type { Limits, Metric } from "../../worlds/rush-hour/solver/search.ts";
import { type Answer, countValid, solveValid } from "../../worlds/rush-hour/solver/solve.ts";
import {
  describeBound,
  type Finding,
  type Limit,
  writeFault,
  writeFinding,
  writeSole,
} from "./words.ts";

/** The flags that say how to solve. */
export interface Orders {
  readonly metric: Metric;
  readonly states: boolean;
  readonly json: boolean;
  /** Seconds. */
  readonly timeLimit: number;
  /** Megabytes. */
  readonly memoryLimit: number;
}

/** A puzzle, or why a whole file gave none. */
export type Entry = Draft | { readonly error: string };

export interface Task {
  readonly entries: readonly Entry[];
  /** The one board of the whole command, which is shown at more length. */
  readonly sole: boolean;
}

export interface Tally {
  solved: number;
  unsolvable: number;
  stopped: number;
  invalid: number;
  firstFault: string | null;
}

export interface Report extends Tally {
  /** For standard output. */
  text: string;
}

/** How a search and the rest of the command hear from each other. */
export interface Contact {
  isCancelled(): boolean;
  note(text: string): void;
}

/** A search that ends sooner than this says nothing of its bounds. */
const QUIET_MS = 1000;

export function perform({ entries, sole }: Task, orders: Orders, contact: Contact): Report {
  const report: Report = {
    text: "",
    solved: 0,
    unsolvable: 0,
    stopped: 0,
    invalid: 0,
    firstFault: null,
  };
  for (const entry of entries) {
    const layout = validLayout(entry);
    if (typeof layout === "string") {
      report.invalid++;
      report.firstFault ??= layout;
      if (!sole) report.text += writeFault(layout, orders);
      continue;
    }
    const { name, place } = entry as Draft;
    const finding = examine(layout, new Watch(name ?? place, orders, contact), orders);
    if (finding.limit !== null) report.stopped++;
    else if (finding.answer.solvable) report.solved++;
    else report.unsolvable++;
    report.text +=
      sole && !orders.json
        ? writeSole(layout, finding, orders)
        : writeFinding(name ?? place, finding, orders);
  }
  return report;
}

/** The puzzle, or what is wrong with it. */
function validLayout(entry: Entry): Layout | string {
  if ("error" in entry) return entry.error;
  try {
    // Reading cells checks everything, since cars that are drawn can't overlap or stick out.
    return "cells" in entry ? layoutOf(entry) : Board.from(layoutOf(entry));
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function examine(layout: Layout, watch: Watch, { metric, states }: Orders): Finding {
  const answer: Answer = solveValid(layout, metric, watch);
  if (answer.solvable === null) return { answer, states: null, limit: watch.limit };
  watch.forgetBound();
  const count = states ? countValid(layout, watch) : null;
  return { answer, states: count, limit: states && count === null ? watch.limit : null };
}

/** Keeps one board's time, and passes on its bound once the search has proved long. */
class Watch implements Limits {
  readonly maxBytes: number;
  /** What stopped the search, if it was stopped: when nobody asked it to, it ran out of memory. */
  limit: Limit = "memory";
  readonly #label: string;
  readonly #orders: Orders;
  readonly #contact: Contact;
  readonly #started: number = Date.now();
  #untold: number | null = null;

  constructor(label: string, orders: Orders, contact: Contact) {
    this.maxBytes = orders.memoryLimit * 1024 * 1024;
    this.#label = label;
    this.#orders = orders;
    this.#contact = contact;
  }

  onBound(atLeast: number): void {
    this.#untold = atLeast;
  }

  /** Once the board is solved, a bound that was not told yet is no news. */
  forgetBound(): void {
    this.#untold = null;
  }

  shouldStop(): boolean {
    const elapsed = Date.now() - this.#started;
    if (this.#untold !== null && elapsed > QUIET_MS) {
      const bound = describeBound(this.#untold, this.#orders);
      this.#contact.note(`${this.#label}: ${bound}, after ${Math.round(elapsed / 1000)} s`);
      this.#untold = null;
    }
    if (this.#contact.isCancelled()) this.limit = "cancelled";
    else if (elapsed >= this.#orders.timeLimit * 1000) this.limit = "time";
    return this.limit !== "memory";
  }
}
