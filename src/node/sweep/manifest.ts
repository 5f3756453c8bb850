/**
 * The CSV of results is a plain header and rows. What made them is kept beside it, in a manifest that
 * says all that is needed to check and summarise them without loading any world.
 */
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { InputError } from "../../engine/errors.ts";
import { readJson } from "../../engine/json.ts";
import * as shape from "../../engine/shape.ts";
import { listOf } from "../../engine/text.ts";
import { MAX_SHARDS, type Shard } from "../../lab/design.ts";
import { EXPERIMENT, type Experiment } from "../../lab/experiment.ts";
import { readText, withFile } from "../files.ts";
import { changedBetween, type Digests } from "./fingerprint.ts";

export const MANIFEST_SUFFIX = ".meta.json";
const FORMAT = "gridlings-sweep";
const VERSION = 1;

export interface Manifest {
  /** The release that wrote it, for people to read. */
  readonly gridlings: string;
  readonly title: string;
  readonly type: "game" | "simulation";
  readonly experiment: Experiment;
  /** A digest of the scenarios that the runs take in turn. */
  readonly scenarios: string;
  readonly code: Digests;
  readonly metrics: readonly string[];
  readonly shard: Shard;
  /** The SHA-256 of the CSV, once it is finished. */
  readonly sha256: string | null;
}

const WORDS = shape.text(10_000);
const SHARD_NUMBER = shape.integer(1, MAX_SHARDS);
const MANIFEST: shape.Shape<Manifest> = shape.object({
  gridlings: WORDS,
  title: WORDS,
  type: shape.choice("game", "simulation"),
  experiment: EXPERIMENT,
  scenarios: WORDS,
  code: shape.table(WORDS),
  metrics: shape.list(WORDS, 100_000),
  shard: shape.object({ index: SHARD_NUMBER, count: SHARD_NUMBER }),
  sha256: shape.nullable(WORDS),
});

/** The manifest of a results file, or `null` if it has none. */
export function readManifest(csvPath: string): Manifest | null {
  const path = csvPath + MANIFEST_SUFFIX;
  if (!existsSync(path)) return null;
  return readJson(readText(path), path, (value: unknown): Manifest => {
    const { format, version, ...rest } = shape.table(shape.unknown()).read(value, []);
    if (format !== FORMAT) throw new InputError("it is not the manifest of a sweep");
    if (version !== VERSION) throw new InputError("it needs a newer release of Gridlings");
    return MANIFEST.read(rest, []);
  });
}

/** A kill leaves the old manifest or the new, never a part of one. */
export function writeManifest(csvPath: string, manifest: Manifest): void {
  const path = csvPath + MANIFEST_SUFFIX;
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...manifest }, null, 2);
  withFile(path, (): void => {
    writeFileSync(`${path}.tmp`, `${text}\n`, { flush: true });
    renameSync(`${path}.tmp`, path);
  });
}

/** Why rows made under `found` don't belong with those of `wanted`, shards apart, or `null` if they do. */
export function mismatch(found: Manifest, wanted: Manifest): string | null {
  const keys = (Object.keys(wanted.experiment) as (keyof Experiment)[]).filter(
    (key: keyof Experiment): boolean =>
      spell(found.experiment, key) !== spell(wanted.experiment, key),
  );
  if (keys.length > 0) return `it is from another experiment, with other ${listOf(keys)}`;
  const changed = changedBetween(found.code, wanted.code);
  if (changed.length > 0) return `it is from other code: ${listOf(changed)} changed`;
  if (found.scenarios !== wanted.scenarios)
    return "it is from another experiment, with other scenarios";
  return found.metrics.join() === wanted.metrics.join() ? null : "it has other metrics";
}

/** The order of the fixed parameters means nothing, while that of the varied ones orders the rows. */
function spell(experiment: Experiment, key: keyof Experiment): string {
  return JSON.stringify(
    key === "params" ? Object.entries(experiment.params).sort() : experiment[key],
  );
}
