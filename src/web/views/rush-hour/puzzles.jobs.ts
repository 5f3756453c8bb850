/** Solving, making and reading puzzles, away from the page and from the worker that holds the game. */

import { draftsIn } from "../../../worlds/rush-hour/formats/reader.ts";
import {
  type Answer,
  Board,
  type Draft,
  type Grade,
  type Layout,
  type Level,
  puzzleOfGrade,
  solve,
} from "../../../worlds/rush-hour/index.ts";
import { report } from "../../worker/report.ts";
import type { Collection, Source } from "./types.ts";

/** The search starts unasked, perhaps on a phone, so it takes less than the command would. */
const MAX_BYTES = 384 * 1024 * 1024;
const MAX_SECONDS = 90;
const MAX_PUZZLES = 50_000;
/** A browser stores about five times this for a site, and results and homework need room too. */
const MAX_STORED_LENGTH = 500_000;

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
export function read(given: Source): Collection {
  const { name, text, size } = given;
  const source = text.length <= MAX_STORED_LENGTH ? given : null;
  const drafts: Draft[] = [];
  for (const draft of draftsIn(text, { source: name, size })) {
    if (drafts.length === MAX_PUZZLES) return { name, drafts, source, isCut: true };
    drafts.push(draft);
  }
  return { name, drafts, source, isCut: false };
}
