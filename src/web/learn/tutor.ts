/** Looks after a student's code while the page shows it running: it stops an endless loop at its line, and passes on prints. */
import { Monitor } from "../../classroom/sandbox/monitor.ts";
import { GUARD } from "../../classroom/sandbox/protocol.ts";
import { takeConsole } from "../../classroom/sandbox/seal.ts";
import type { WorldSource } from "../worker/frames.ts";

/** Changes this worker's globals for good. */
export function startTutor({ channel, limitMs }: NonNullable<WorldSource["tutor"]>): void {
  const monitor = new Monitor((): number => performance.now(), limitMs);
  const page = new BroadcastChannel(channel);
  let isTiming = false;

  // The clock runs from the code's first sign of life until the worker next gets to rest.
  function startClock(): void {
    if (isTiming) return;
    isTiming = true;
    monitor.begin();
    setTimeout((): void => {
      isTiming = false;
      const { prints } = monitor.take();
      if (prints !== "") page.postMessage(prints);
    });
  }

  takeConsole((...values: unknown[]): void => {
    startClock();
    monitor.print(...values);
  });
  Reflect.set(globalThis, GUARD, (): void => {
    startClock();
    monitor.guard();
  });
}
