/**
 * Decides which thread solves each batch. Starting a thread costs as much as hundreds of small boards,
 * so the main thread solves those alone until the input proves long. Large boards always get a
 * thread, which leaves the main one free to hear Ctrl-C.
 */
import type { Worker } from "node:worker_threads";
import type { Batch } from "./input.ts";
import { type Contact, type Orders, perform, type Report } from "./task.ts";

export interface ThreadData {
  readonly orders: Orders;
  /** Shared by all threads: its one element becomes 1 on Ctrl-C. */
  readonly cancelled: Int32Array;
}

interface Job extends PromiseWithResolvers<Report> {
  readonly slow: boolean;
}

interface Thread {
  readonly worker: Worker;
  /** Those sent and not yet answered, oldest first. */
  readonly jobs: Job[];
}

const LONGEST_BATCH = 64;
/** Time enough to be worth a message, and little enough that hard boards go out one by one. */
const BATCH_MS = 20;
const LONG_FILE_BYTES = 200_000;
const LONG_MS = 500;
/** A thread has batches in hand, so that it does not wait while the main thread is solving one. */
const QUICK_JOBS_A_THREAD = 4;

export class Crew {
  readonly #data: ThreadData;
  readonly #workers: number;
  readonly #contact: Contact;
  readonly #threads: Thread[] = [];
  #slowLength: number = 1;
  #failure: Error | null = null;
  #onAnswer: () => void = (): void => {};

  constructor(orders: Orders, workers: number, note: (text: string) => void) {
    this.#data = { orders, cancelled: new Int32Array(new SharedArrayBuffer(4)) };
    this.#workers = workers;
    // The main thread hears of Ctrl-C only between its batches.
    this.#contact = { isCancelled: (): boolean => false, note };
  }

  /** The most boards to put in the next batch. For large boards it goes by how quick the last ones were. */
  batchLength(slow: boolean): number {
    return slow ? this.#slowLength : LONGEST_BATCH;
  }

  /** Waits until someone is free to take the batch, and starts a thread if one is called for. */
  async room(batch: Batch): Promise<void> {
    // Lets answers and signals in.
    await new Promise(setImmediate);
    // The main thread counts as a worker while it takes batches itself.
    const wanted = batch.slow ? this.#workers : isLong(batch) ? this.#workers - 1 : 0;
    if (this.#threads.length < wanted && !this.#threads.some(isIdle)) await this.#hire();
    while (batch.slow && !this.#threads.some(isIdle)) {
      await new Promise<void>((resolve: () => void): void => {
        this.#onAnswer = resolve;
      });
    }
    if (this.#failure !== null) throw this.#failure;
  }

  async solve(batch: Batch): Promise<Report> {
    const thread = this.#threads.find(isIdle) ?? this.#threads.find(takesQuickJob);
    if (thread === undefined) return perform(batch, this.#data.orders, this.#contact);
    const sent = performance.now();
    const job: Job = { slow: batch.slow, ...Promise.withResolvers() };
    thread.jobs.push(job);
    thread.worker.postMessage(batch);
    const report = await job.promise;
    if (batch.slow) {
      const fitting = Math.ceil((batch.entries.length * BATCH_MS) / (performance.now() - sent));
      this.#slowLength = Math.min(fitting, 2 * this.#slowLength, LONGEST_BATCH);
    }
    return report;
  }

  /** Has every search stop and say what it has proved. */
  cancel(): void {
    Atomics.store(this.#data.cancelled, 0, 1);
  }

  dismiss(): void {
    for (const { worker } of this.#threads) void worker.terminate();
  }

  async #hire(): Promise<void> {
    const { Worker } = await import("node:worker_threads");
    const { builtFile } = await import("../../node/package.ts");
    const worker = new Worker(builtFile("solve.js"), { workerData: this.#data });
    const jobs: Job[] = [];
    worker.on("message", (message: Report | string): void => {
      if (typeof message === "string") this.#contact.note(message);
      else jobs.shift()?.resolve(message);
      this.#onAnswer();
    });
    worker.on("error", (error: Error): void => {
      // No later batch may wait for a thread that has gone.
      this.#failure = error;
      for (const job of jobs.splice(0)) job.reject(error);
      this.#onAnswer();
    });
    this.#threads.push({ worker, jobs });
  }
}

/** A large file is long. Other input is once it has kept a core busy for a while, and is not nearly over. */
function isLong({ fileBytes, share = 0 }: Batch): boolean {
  return fileBytes > LONG_FILE_BYTES || (process.cpuUsage().user / 1000) * (1 - share) > LONG_MS;
}

function isIdle({ jobs }: Thread): boolean {
  return jobs.length === 0;
}

function takesQuickJob({ jobs }: Thread): boolean {
  return jobs.length < QUICK_JOBS_A_THREAD && !jobs[0].slow;
}
