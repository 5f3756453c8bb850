import { Divergence } from "./errors.ts";
import type { Metrics } from "./world.ts";

/**
 * A checksum for each step of a run, which shows whether running it again gave the same.
 * It covers the picture, the metrics and the generator, and never the fields of users' classes.
 */
export class Audit {
  /** The metrics that are summed. Fixed at the start, so that one added in a later release breaks no recording. */
  readonly metrics: readonly string[];
  /** Entry 0 is the start. */
  readonly checksums: number[];

  constructor(metrics: readonly string[], checksums: number[] = []) {
    this.metrics = metrics;
    this.checksums = checksums;
  }

  sum(rows: readonly string[], metrics: Metrics, generator: string): number {
    let sum = 0x811c9dc5 | 0;
    for (const row of rows) sum = mix(sum, row);
    for (const name of this.metrics) sum = mix(sum, String(metrics[name]));
    return mix(sum, generator) >>> 0;
  }

  /** Keeps the checksum of a new step, and throws if that of a known step has changed. */
  note(step: number, checksum: number): void {
    if (step >= this.checksums.length) this.checksums[step] = checksum;
    else if (this.checksums[step] !== checksum) throw new Divergence(step);
  }

  /** Forgets the steps after `step`, when the run takes another way from there. */
  cut(step: number): void {
    this.checksums.length = Math.min(this.checksums.length, step + 1);
  }
}

/** Folds a piece of text and its end into a 32-bit FNV-1a hash. */
function mix(start: number, text: string): number {
  let sum = start;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(sum ^ 10, 0x01000193);
}
