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
  /** It is one board larger than 6x6, which may take minutes. Otherwise it takes milliseconds. */
  readonly slow: boolean;
  /** How much of all the input ends with it, from 0 to 1, if that is known. */
  readonly share?: number;
  /** The size of its file, if that is known. */
  readonly fileBytes: number;
}

/** What one read of a source gave. `from` and `to` are shares of the source. */
interface Piece {
  readonly entries: readonly Entry[];
  readonly from: number;
  readonly to: number;
  readonly fileBytes: number;
}

const BATCH_SIZE = 64;
const MAX_SCENARIO_LENGTH = 1_000_000;

export async function* readBatches(
  sources: readonly string[],
  size: number | undefined,
  signal: AbortSignal,
): AsyncGenerator<Batch> {
  for (const [index, source] of sources.entries()) {
    for await (const { entries, from, to, fileBytes } of readPieces(source, size, signal)) {
      const sole = sources.length === 1 && entries.length === 1 && from === 0 && to === 1;
      for (let start = 0, end = 0; start < entries.length; start = end) {
        const slow = isSlow(entries[end++]);
        while (!slow && end < Math.min(entries.length, start + BATCH_SIZE) && !isSlow(entries[end]))
          end++;
        const share = (index + from + ((to - from) * end) / entries.length) / sources.length;
        yield {
          entries: entries.slice(start, end),
          sole,
          slow,
          share: share || undefined,
          fileBytes,
        };
      }
    }
  }
}

function isSlow(entry: Entry): boolean {
  if ("cells" in entry) return entry.cells.length > USUAL_SIZE ** 2;
  return "layout" in entry && entry.layout.size > USUAL_SIZE;
}

/** A source that can't be read is a bad board like any other: it is reported in its place. */
async function* readPieces(
  source: string,
  size: number | undefined,
  signal: AbortSignal,
): AsyncGenerator<Piece> {
  let reached = 0;
  try {
    if (isTypedOut(source)) yield whole(readDrafts(source, { source }));
    else {
      for await (const piece of readFile(
        source,
        { source: source === "-" ? "stdin" : source, size },
        signal,
      )) {
        if (piece.entries.length === 0) continue;
        yield { ...piece, from: reached };
        reached = piece.to;
      }
    }
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof InputError)) throw error;
    yield { ...whole([{ error: error.message }]), from: reached };
  }
}

async function* readFile(
  path: string,
  options: ReadOptions,
  signal: AbortSignal,
): AsyncGenerator<Piece> {
  const file = path === "-" ? 0 : withFile(path, (): number => openSync(path, "r"));
  const stats = fstatSync(file);
  if (stats.isDirectory()) throw new InputError(`${path}: it is a folder, not a file`);
  const fileBytes = stats.isFile() ? stats.size : 0;
  const stream: Readable = path === "-" ? process.stdin : createReadStream(path, { fd: file });
  const reader = new PuzzleReader(options);
  let scenario: string | null = null;
  let bytes = 0;
  let last: Draft[] = [];
  for await (const text of addAbortSignal(signal, stream.setEncoding("utf8"))) {
    if (bytes === 0 && isJson(path, text)) scenario = "";
    bytes += Buffer.byteLength(text);
    if (scenario !== null) scenario += text;
    else if (bytes === fileBytes) last = reader.read(text);
    else
      yield {
        entries: reader.read(text),
        from: 0,
        to: fileBytes ? bytes / fileBytes : Number.NaN,
        fileBytes,
      };
    if (scenario !== null && bytes > MAX_SCENARIO_LENGTH)
      throw new InputError(`${path}: it is too large for a scenario`);
  }
  yield {
    ...whole(
      scenario === null ? last.concat(reader.end()) : [await draftOfScenario(scenario, options)],
    ),
    fileBytes,
  };
}

async function draftOfScenario(text: string, { source = "", size }: ReadOptions): Promise<Draft> {
  const { readScenario } = await import("../../engine/scenarios.ts");
  const { rushHour } = await import("../../worlds/rush-hour/world.ts");
  const { Run } = await import("../../engine/run.ts");
  const params = readScenario(rushHour, text.trimStart(), source, size ? { size } : {});
  return { place: source, layout: new Run(rushHour, { params }).state.board.toJSON() };
}

function whole(entries: readonly Entry[]): Piece {
  return { entries, from: 0, to: 1, fileBytes: 0 };
}
