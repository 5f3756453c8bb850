/** How a long job tells the page that it is getting on. */
import type { Reply } from "./jobs.ts";

const INTERVAL_MS = 100;
let lastReport = 0;

/** Sends `progress` to the `onProgress` of the job's caller. */
export function report(progress: unknown): void {
  lastReport = performance.now();
  postMessage({ progress } satisfies Reply);
}

/** The same for a tight loop: it reports only a few times a second. */
export function reportOften(progress: unknown): void {
  if (performance.now() - lastReport > INTERVAL_MS) report(progress);
}
