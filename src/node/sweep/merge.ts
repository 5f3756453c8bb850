/** Joins a sweep's shards into the very file that one sweep would have written. */
import { existsSync, realpathSync } from "node:fs";
import { setImmediate as breathe } from "node:timers/promises";
import { InputError } from "../../engine/errors.ts";
import { listOf, plural } from "../../engine/text.ts";
import { nameShard, runCount, WHOLE } from "../../lab/design.ts";
import type { Reading } from "../../lab/summary.ts";
import { checkFree } from "../files.ts";
import { MANIFEST_SUFFIX, type Manifest, mismatch, readManifest } from "./manifest.ts";
import { ResultsFile, ROWS_AT_ONCE } from "./results-file.ts";
import { editedError, ResultsReader } from "./results-reader.ts";
import { RowFormat } from "./rows.ts";
import { shardFiles } from "./shard-files.ts";
import { type Results, summaryFor } from "./sweep.ts";

export interface MergeOptions {
  /** Without it, the shards are only checked and summarised. */
  readonly out?: string;
  readonly force?: boolean;
  readonly metric?: string;
  /** Called once the shards are known to fit, before anything is written. */
  readonly onChecked: (manifest: Manifest) => void;
}

interface Part {
  readonly path: string;
  readonly manifest: Manifest | null;
  readonly rows: number;
  readonly sha256: string;
}

type Known = Part & { readonly manifest: Manifest };

export async function merge(paths: readonly string[], options: MergeOptions): Promise<Results> {
  const shards = checkParts(shardFiles(paths, options.out).map(inspect));
  const manifest = { ...shards[0].manifest, shard: WHOLE, sha256: null };
  const { experiment, metrics } = manifest;
  const summary = summaryFor(manifest, options.metric);
  const format = new RowFormat(experiment, metrics);
  const readers = shards.map(({ path }: Known): ResultsReader => new ResultsReader(path));
  for (const reader of readers)
    if (reader.line() !== format.header) throw editedError(reader.path, 1);

  options.onChecked(manifest);
  const file = await openOutput(shards, manifest, options);
  try {
    file?.start();
    const total = runCount(experiment, WHOLE);
    for (let run = 0; run < total; await breathe()) {
      const lines: string[] = [];
      for (; run < total && lines.length < ROWS_AT_ONCE; run++) {
        const reader = readers[run % readers.length];
        const line = reader.line() ?? "";
        const reading: Reading | null = format.read(run, line);
        if (reading === null) throw editedError(reader.path, Math.floor(run / readers.length) + 2);
        summary.add(run, reading);
        lines.push(line);
      }
      file?.append(lines);
    }
    file?.finish();
  } finally {
    file?.close();
  }
  return { manifest, summary };
}

function inspect(path: string): Part {
  const reader = new ResultsReader(path);
  let lines = 0;
  while (reader.line() !== undefined) lines++;
  const rows = Math.max(0, lines - 1);
  return { path, manifest: readManifest(path), rows, sha256: reader.hash.digest("hex") };
}

/** The shards in order. Everything that is wrong with them is said at once. */
function checkParts(parts: readonly Part[]): Known[] {
  const known = parts.map((part: Part): Part => withManifest(part, parts)).filter(isKnown);
  const faults = parts
    .filter((part: Part): boolean => withManifest(part, parts).manifest === null)
    .map(
      ({ path }: Part): string =>
        `${path} is foreign: it has no ${path}${MANIFEST_SUFFIX} beside it`,
    );
  const model = commonest(known);
  const slots = Array.from({ length: model?.shard.count ?? 0 }, (): Known[] => []);
  for (const part of known) {
    const cause = foreignness(part.manifest, model as Manifest);
    if (cause === null) slots[part.manifest.shard.index - 1].push(part);
    else faults.push(`${part.path} is foreign: ${cause}`);
  }
  const missing: string[] = [];
  for (const [index, slot] of slots.entries()) {
    const name = nameShard({ index: index + 1, count: slots.length });
    if (slot.length === 0) missing.push(name);
    else faults.push(...faultsOfShard(name, slot));
  }
  if (missing.length > 0)
    faults.push(
      `${missing.length === 1 ? "shard" : "shards"} ${listOf(missing)} ${missing.length === 1 ? "is" : "are"} missing`,
    );
  if (faults.length === 0 && slots.length > 0) return slots.flat();
  if (faults.length <= 1) throw new InputError(faults[0] ?? "name the shards' CSV files");
  throw new InputError(`these shards can't be merged:\n  ${faults.join("\n  ")}`);
}

function faultsOfShard(name: string, slot: readonly Known[]): string[] {
  if (slot.length > 1)
    return [`shard ${name} is doubled: ${listOf(slot.map(({ path }: Known): string => path))}`];
  const [{ path, manifest, rows, sha256 }] = slot;
  const total = runCount(manifest.experiment, manifest.shard);
  if (rows < total)
    return [
      `shard ${name} is unfinished: ${path} has ${rows} of ${plural(total, "row")}, so run it again`,
    ];
  const edited = rows > total || (manifest.sha256 ?? sha256) !== sha256;
  return edited ? [editedError(path).message] : [];
}

function foreignness(found: Manifest, model: Manifest): string | null {
  const split = `it is shard ${nameShard(found.shard)}, and the others are of ${model.shard.count}`;
  return mismatch(found, model) ?? (found.shard.count === model.shard.count ? null : split);
}

/** The manifest that most shards agree with, so that the odd one out is named wherever it stands. */
function commonest(parts: readonly Known[]): Manifest | undefined {
  const kinds: Manifest[][] = [];
  for (const { manifest } of parts) {
    const kind = kinds.find(
      ([model]: Manifest[]): boolean => foreignness(manifest, model) === null,
    );
    if (kind) kind.push(manifest);
    else kinds.push([manifest]);
  }
  return kinds.sort((a: Manifest[], b: Manifest[]): number => b.length - a.length)[0]?.[0];
}

/** A copy of a shard that was made without its manifest is known by its content. */
function withManifest(part: Part, parts: readonly Part[]): Part {
  const original = (other: Part): boolean => other.sha256 === part.sha256 && isKnown(other);
  return { ...part, manifest: part.manifest ?? parts.find(original)?.manifest ?? null };
}

function isKnown(part: Part): part is Known {
  return part.manifest !== null;
}

async function openOutput(
  shards: readonly Known[],
  manifest: Manifest,
  { out, force }: MergeOptions,
): Promise<ResultsFile | undefined> {
  if (out === undefined) return undefined;
  const isOut = ({ path }: Known): boolean => realpathSync(path) === realpathSync(out);
  if (existsSync(out) && shards.some(isOut))
    throw new InputError(`${out}: it is one of the shards, so --out needs another name`);
  if (!force && !isEarlierMerge(out, manifest)) checkFree(out);
  return ResultsFile.open(out, manifest);
}

/** The same rows, whole or cut short by a kill, are nothing to lose. */
function isEarlierMerge(path: string, wanted: Manifest): boolean {
  if (!existsSync(path) || readManifest(path) === null) return false;
  const { manifest, sha256 } = inspect(path) as Known;
  return foreignness(manifest, wanted) === null && (manifest.sha256 ?? sha256) === sha256;
}
