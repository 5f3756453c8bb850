/** Turns the command's arguments into batches of puzzles, reading no further ahead than is asked for. */
import { createReadStream, fstatSync, openSync } from "node:fs";
import { addAbortSignal, type Readable } from "node:stream";
import { InputError } from "../../engine/errors.ts";
import { isJson } from "../../engine/text.ts";
import { withFile } from "../../node/files.ts";
import { isTypedOut } from "../../node/sources.ts";
import type { Draft, ReadOptions } from "../../worlds/rush-hour/formats/draft.ts";
import { PuzzleReader, readDrafts } from "../../worlds/rush-hour/formats/reader.ts";
import { USUAL_SIZE } from "../../worlds/rush-hour/layout.ts";
import type { Entry, Task } from "./task.ts";

export interface Batch extends Task {
  /** Its boards are larger than 6x6, and any of them may take minutes. Otherwise it takes milliseconds. */
  readonly slow: boolean;
  /** How much of all the input ends with it, from 0 to 1, if that is known. */
  readonly share?: number;
  /** The size of its file, if that is known. */
  readonly fileBytes: number;
}

export interface Reading {
  /** For a list of cars that does not state its size. */
  readonly size: number | undefined;
  readonly signal: AbortSignal;
  /** The most boards for the next batch. */
  batchLength(slow: boolean): number;
}

/** What one read of a source gave. */
interface Piece {
  readonly entries: readonly Entry[];
  /** The share of the source that ends with it, or NaN if the source's length is not known. */
  readonly to: number;
  readonly fileBytes: number;
}

const MAX_SCENARIO_LENGTH = 1_000_000;

export async function* readBatches(
  sources: readonly string[],
  reading: Reading,
): AsyncGenerator<Batch> {
  for (const [index, source] of sources.entries()) {
    let from = 0;
    for await (const { entries, to, fileBytes } of readPieces(source, reading)) {
      const sole = sources.length === 1 && entries.length === 1 && from === 0 && to === 1;
      for (let start = 0, end = 0; start < entries.length; start = end) {
        const slow = sizeOf(entries[start]) > USUAL_SIZE;
        end = endOfBatch(entries, start, reading.batchLength(slow));
        const share = (index + from + ((to - from) * end) / entries.length) / sources.length;
        const batch = entries.slice(start, end);
        yield { entries: batch, sole, slow, share: share || undefined, fileBytes };
      }
      if (entries.length > 0) from = to;
    }
  }
}

/** A batch holds boards of one size, since another size may be far harder. */
function endOfBatch(entries: readonly Entry[], start: number, length: number): number {
  const last = Math.min(entries.length, start + length);
  let end = start + 1;
  while (end < last && sizeOf(entries[end]) === sizeOf(entries[start])) end++;
  return end;
}

/** All that is quick counts as 6x6. */
function sizeOf(entry: Entry): number {
  if ("cells" in entry) return Math.max(Math.sqrt(entry.cells.length), USUAL_SIZE);
  return "layout" in entry ? Math.max(entry.layout.size, USUAL_SIZE) : USUAL_SIZE;
}

/** A source that can't be read is a bad board like any other: it is reported in its place. */
async function* readPieces(source: string, { size, signal }: Reading): AsyncGenerator<Piece> {
  try {
    if (isTypedOut(source)) yield lastPiece(readDrafts(source, { source, size }));
    else yield* readFile(source, { source: source === "-" ? "stdin" : source, size }, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof InputError)) throw error;
    yield lastPiece([{ error: error.message }]);
  }
}

async function* readFile(
  path: string,
  options: ReadOptions,
  signal: AbortSignal,
): AsyncGenerator<Piece> {
  const { stream, fileBytes } = open(path);
  const reader = new PuzzleReader(options);
  let scenario: string | null = null;
  let bytes = 0;
  // Kept for the end, so that a file of one board is known to be that.
  let last: Draft[] = [];
  for await (const text of addAbortSignal(signal, stream.setEncoding("utf8"))) {
    if (bytes === 0 && isJson(path, text)) scenario = "";
    bytes += Buffer.byteLength(text);
    if (scenario !== null) {
      scenario += text;
      if (bytes > MAX_SCENARIO_LENGTH)
        throw new InputError(`${path}: it is too large for a scenario`);
      continue;
    }
    last = last.concat(reader.read(text));
    const to = fileBytes > 0 ? bytes / fileBytes : Number.NaN;
    if (to !== 1) yield { entries: last.splice(0), to, fileBytes };
  }
  if (scenario === null) yield lastPiece(last.concat(reader.end()), fileBytes);
  else yield lastPiece([await draftOfScenario(scenario, options)]);
}

function open(path: string): { stream: Readable; fileBytes: number } {
  const file = path === "-" ? 0 : withFile(path, (): number => openSync(path, "r"));
  const stats = fstatSync(file);
  if (stats.isDirectory()) throw new InputError(`${path}: it is a folder, not a file`);
  const stream = path === "-" ? process.stdin : createReadStream(path, { fd: file });
  return { stream, fileBytes: stats.isFile() ? stats.size : 0 };
}

async function draftOfScenario(text: string, { source = "", size }: ReadOptions): Promise<Draft> {
  const { readScenario } = await import("../../engine/scenarios.ts");
  const { rushHour } = await import("../../worlds/rush-hour/world.ts");
  const { Run } = await import("../../engine/run.ts");
  const params = readScenario(rushHour, text.trimStart(), source, size ? { size } : {});
  return { place: source, layout: new Run(rushHour, { params }).state.board.toJSON() };
}

function lastPiece(entries: readonly Entry[], fileBytes: number = 0): Piece {
  return { entries, to: 1, fileBytes };
}
