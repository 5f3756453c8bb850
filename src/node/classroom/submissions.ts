/** Works out who handed in what, from folders as they really arrive. */
import { statSync } from "node:fs";
import { type Assignment, isAgentWork } from "../../classroom/assignment.ts";
import type { Submission } from "../../classroom/grade.ts";
import { InputError } from "../../engine/errors.ts";
import { linesOf, listOf } from "../../engine/text.ts";
import { withFile } from "../files.ts";
import { type Folder, foldersIn, isZip, readFolder, type Source, sourceAt } from "./folders.ts";

/** Folders of these names are parts of one student's project, and never students. */
const PROJECT_PARTS = /^(src|source|lib|dist|build|out|tests?|examples?|old|backups?|starter)$/i;
const MAX_NAMED = 5;

export interface Handin {
  readonly student: string;
  /** Reads the files only now, so that a whole class is never in memory. */
  open(): Submission;
}

/** The students at a path: one for a file or a student's folder, and many for the parent of such folders. */
export function handinsAt(path: string, assignment: Assignment, isOneStudent: boolean): Handin[] {
  const isFile = withFile(path, (): boolean => !statSync(path).isDirectory());
  if (isFile && !isZip(path))
    return [{ student: path, open: (): Submission => submissionOf(sourceAt(path)) }];
  const folder = readFolder(path);
  const inClass = isOneStudent ? null : classIn(folder, assignment);
  return inClass ?? [{ student: folder.name, open: (): Submission => choose(folder, assignment) }];
}

/** A folder is a class if it holds several students' folders, or several students' files. */
function classIn(folder: Folder, assignment: Assignment): Handin[] | null {
  const sources = folder.sources.filter(isNoTest);
  const filled = folder.folders.filter(
    (inner: Folder): boolean => !PROJECT_PARTS.test(inner.name) && sourcesIn(inner).some(isNoTest),
  );
  const works = sources.filter((source: Source): boolean => looksLikeWork(source, assignment));
  // An unzipped class often sits inside one more folder.
  if (works.length === 0 && filled.length === 1) return classIn(filled[0], assignment);
  const isOwnFolder = works.some((source: Source): boolean => hasRightName(source, assignment));
  const authors = new Set(works.map(stemOf)).size;
  if (filled.length < 2 && (isOwnFolder || authors + filled.length < 2)) return null;
  const handins = [
    ...folder.folders.map(
      (inner: Folder): Handin => ({
        student: inner.name,
        open: (): Submission => choose(inner, assignment),
      }),
    ),
    ...(authors > 1 ? sources : works).map(
      (source: Source): Handin => ({
        student: source.name,
        open: (): Submission => submissionOf(source),
      }),
    ),
  ];
  const order = new Intl.Collator("en", { numeric: true });
  return handins.sort((a: Handin, b: Handin): number => order.compare(a.student, b.student));
}

/** One student's file. Each test narrows the choice, unless it would leave none. */
function choose(folder: Folder, assignment: Assignment): Submission {
  const given = Object.values({ ...assignment.files, ...assignment.modules }).map(plain);
  const all = sourcesIn(folder).filter(
    (source: Source): boolean => !given.includes(textOf(source)),
  );
  const likely = [
    isNoTest,
    (source: Source): boolean => looksLikeWork(source, assignment),
    (source: Source): boolean => textOf(source) !== plain(assignment.starter),
  ].reduce(narrow, all);
  const best = narrow(likely, (source: Source): boolean => hasRightName(source, assignment));
  const chosen = narrow(best, (source: Source): boolean => folder.sources.includes(source));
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

function narrow(sources: Source[], test: (source: Source) => boolean): Source[] {
  const kept = sources.length > 1 ? sources.filter(test) : sources;
  return kept.length > 0 ? kept : sources;
}

function submissionOf({ path, read }: Source): Submission {
  try {
    return { file: path, source: read() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file: path, problem: error.message };
  }
}

function looksLikeWork(source: Source, assignment: Assignment): boolean {
  return hasRightName(source, assignment) || readsLikeWork(textOf(source), assignment);
}

/** Whether a text has one of the assignment's classes, or an agent if that is the work. */
export function readsLikeWork(text: string, assignment: Assignment): boolean {
  if (isAgentWork(assignment)) return /\bexport\s+default\b(?!\s*(game|simulation)\b)/.test(text);
  return new RegExp(`\\bclass\\s+(${Object.keys(assignment.classes).join("|")})\\b`, "i").test(
    text,
  );
}

function hasRightName({ name }: Source, { file }: Assignment): boolean {
  return name.toLowerCase() === file.toLowerCase();
}

function isNoTest({ name }: Source): boolean {
  return !/\.(test|spec)\b/i.test(name);
}

/** `bacteria (1).ts` and `bacteria - Copy.js` are copies of one file. */
function stemOf({ name }: Source): string {
  return name.toLowerCase().replace(/( ?\(\d+\)|( -)? copy( \d+)?)*\.\w+(\.txt)?$/, "");
}

function sourcesIn(folder: Folder): Source[] {
  return foldersIn(folder).flatMap((each: Folder): Source[] => each.sources);
}

/** The text for comparing; empty if the file cannot be read. */
function textOf(source: Source): string {
  const submission = submissionOf(source);
  return "source" in submission ? plain(submission.source) : "";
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

function named(names: readonly string[]): string {
  const more = names.length - MAX_NAMED;
  return listOf(more > 0 ? [...names.slice(0, MAX_NAMED), `${more} more`] : names);
}
