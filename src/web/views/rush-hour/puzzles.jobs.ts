/** Solving, making and reading puzzles, away from the page and from the worker that holds the game. */
import {
  type Answer,
  Board,
  type Draft,
  type Grade,
  type Layout,
  type Level,
  PuzzleReader,
  puzzleOfGrade,
  solve,
} from "../../../worlds/rush-hour/index.ts";
import { report } from "../../worker/report.ts";
import type { Collection } from "./types.ts";

/** The search starts unasked, perhaps on a phone, so it takes less than the command would. */
const MAX_BYTES = 384 * 1024 * 1024;
const MAX_SECONDS = 90;
const MAX_PUZZLES = 50_000;
const PIECE_LENGTH = 1 << 16;

/** Reports each rise of the proved lower bound. */
export function optimum(layout: Layout): Answer {
  const deadline = performance.now() + MAX_SECONDS * 1000;
  const shouldStop = (): boolean => performance.now() > deadline;
  return solve(Board.from(layout), { maxBytes: MAX_BYTES, shouldStop, onBound: report });
}

export function make(grade: Grade, seed: number): Level {
  return puzzleOfGrade(grade, seed);
}

/** Reads no further than the last puzzle that the page will list. */
export function read(text: string, name: string, size: number | null): Collection {
  const reader = new PuzzleReader({ source: name, size });
  const drafts: Draft[] = [];
  for (let at = 0; at < text.length && drafts.length <= MAX_PUZZLES; at += PIECE_LENGTH) {
    drafts.push(...reader.read(text.slice(at, at + PIECE_LENGTH)));
  }
  if (drafts.length <= MAX_PUZZLES) drafts.push(...reader.end());
  return { name, drafts: drafts.slice(0, MAX_PUZZLES), isCut: drafts.length > MAX_PUZZLES };
}
