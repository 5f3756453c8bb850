/** Finds the file that a student meant to hand in. */
import { type Assignment, isAgentWork } from "../../classroom/assignment.ts";
import type { Submission } from "../../classroom/grade.ts";
import { InputError } from "../../engine/errors.ts";
import { linesOf, listOf } from "../../engine/text.ts";
import { type Folder, foldersIn, type Source, sourcesIn } from "./folders.ts";

/** Folders that hold copies of the work, and not the work itself. */
const COPIES = /^(dist|build|out|old|backups?|starter)$/i;
const MAX_NAMED = 5;

/** One student's file. Each test narrows the choice, unless it would leave none. */
export function choose(folder: Folder, assignment: Assignment): Submission {
  const given = Object.values({ ...assignment.files, ...assignment.modules }).map(plain);
  const all = sourcesIn(folder).filter(
    (source: Source): boolean => !given.includes(textOf(source)),
  );
  const likely = [
    isNoTest,
    (source: Source): boolean => textOf(source) !== "",
    (source: Source): boolean => looksLikeWork(source, assignment),
    (source: Source): boolean => textOf(source) !== plain(assignment.starter),
  ].reduce(narrow, all);
  const copies = new Set(foldersIn(folder).slice(1).filter(holdsCopies).flatMap(sourcesIn));
  const best = [
    (source: Source): boolean => !copies.has(source),
    (source: Source): boolean => hasRightName(source, assignment),
  ].reduce(narrow, likely);
  const chosen = outermost(folder, best);
  if (chosen.length === 0) return { file: null, problem: nothingIn(folder, assignment) };
  if (new Set(chosen.map(textOf)).size > 1)
    return {
      file: null,
      problem: `${named(chosen.map(pathOf))} could each be the submission: leave just one`,
    };
  const passedOver = likely.filter(
    (source: Source): boolean => textOf(source) !== textOf(chosen[0]),
  );
  const note = `also handed in, and not graded: ${named(passedOver.map(pathOf))}`;
  return { ...submissionOf(chosen[0]), notes: passedOver.length > 0 ? [note] : [] };
}

function holdsCopies({ name }: Folder): boolean {
  return COPIES.test(name);
}

/** Those of the sources that lie least deep. */
function outermost(folder: Folder, sources: readonly Source[]): Source[] {
  const wanted = new Set(sources);
  for (let level = [folder]; level.length > 0;) {
    const here = level.flatMap((each: Folder): Source[] => each.sources);
    const found = here.filter((source: Source): boolean => wanted.has(source));
    if (found.length > 0) return found;
    level = level.flatMap((each: Folder): Folder[] => each.folders);
  }
  return [];
}

function narrow(sources: Source[], test: (source: Source) => boolean): Source[] {
  const kept = sources.length > 1 ? sources.filter(test) : sources;
  return kept.length > 0 ? kept : sources;
}

export function submissionOf({ path, read }: Source): Submission {
  try {
    return { file: path, source: read() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file: path, problem: error.message };
  }
}

export function looksLikeWork(source: Source, assignment: Assignment): boolean {
  // Canvas and Blackboard put the student's name around the file's own.
  const isNamedFor = source.name.toLowerCase().includes(`_${stemOf(assignment.file)}`);
  return (
    isNamedFor || hasRightName(source, assignment) || readsLikeWork(textOf(source), assignment)
  );
}

/** Whether a text has one of the assignment's classes, or an agent if that is the work. */
export function readsLikeWork(text: string, assignment: Assignment): boolean {
  if (isAgentWork(assignment)) return /\bexport\s+default\b(?!\s*(game|simulation)\b)/.test(text);
  return new RegExp(`\\bclass\\s+(${Object.keys(assignment.classes).join("|")})\\b`, "i").test(
    text,
  );
}

export function hasRightName({ name }: Source, { file }: Assignment): boolean {
  return name.toLowerCase() === file.toLowerCase();
}

export function isNoTest({ name }: Source): boolean {
  return !/\.(test|spec)\b/i.test(name);
}

/** `bacteria (1).ts` and `bacteria - Copy.js` are copies of one file. */
export function stemOf(name: string): string {
  return name.toLowerCase().replace(/( ?\(\d+\)|( -)? copy( \d+)?)*\.\w+(\.txt)?$/, "");
}

/** The text for comparing, or why the file cannot be read. */
function textOf(source: Source): string {
  const submission = submissionOf(source);
  return "source" in submission ? plain(submission.source) : submission.problem;
}

function plain(text: string): string {
  return linesOf(text).join("\n").trim();
}

function nothingIn(folder: Folder, { file }: Assignment): string {
  const others = foldersIn(folder).flatMap((each: Folder): string[] => each.others);
  const only = others.length > 0 ? `, only ${named(others)}` : "";
  return `there is no ${file} and no other .ts or .js file of the student's${only}`;
}

function pathOf({ path }: Source): string {
  return path;
}

export function named(names: readonly string[]): string {
  const more = names.length - MAX_NAMED;
  return listOf(more > 0 ? [...names.slice(0, MAX_NAMED), `${more} more`] : names);
}
