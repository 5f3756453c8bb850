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

/** What the user has said of the folders: that each is one student's, that one is a class, or nothing. */
export type Reading = "student" | "class" | "either";

/** The students at some paths: one for a file or a student's folder, and many for the parent of such folders. */
export function handinsAt(
  paths: readonly string[],
  assignment: Assignment,
  reading: Reading,
): Handin[] {
  return paths.flatMap((path: string): Handin[] => {
    const isFile = withFile(path, (): boolean => !statSync(path).isDirectory());
    if (isFile && !isZip(path))
      return [{ student: path, open: (): Submission => submissionOf(sourceAt(path)) }];
    const folder = readFolder(path);
    const inClass = reading === "student" ? null : classIn(folder, assignment, reading === "class");
    if (inClass === null)
      return [{ student: folder.name, open: (): Submission => choose(folder, assignment) }];
    // Among several, it may be a section of the class or a student with two versions. Its name tells which.
    const prefix = paths.length > 1 ? `${folder.name}/` : "";
    return inClass.map((each: Handin): Handin => ({ ...each, student: prefix + each.student }));
  });
}

/** A folder is a class if it holds several students' folders, or several students' files. */
function classIn(folder: Folder, assignment: Assignment, isExpected: boolean): Handin[] | null {
  const sources = folder.sources.filter(isNoTest);
  const inside = folder.folders.filter((inner: Folder): boolean => !PROJECT_PARTS.test(inner.name));
  const filled = inside.filter((inner: Folder): boolean => sourcesIn(inner).some(isNoTest));
  const works = sources.filter((source: Source): boolean => looksLikeWork(source, assignment));
  const students = isExpected && works.length === 0 ? inside : filled;
  // An unzipped class often sits inside one more folder.
  if (works.length === 0 && filled.length === 1) {
    const inner = classIn(filled[0], assignment, isExpected && inside.length === 1);
    if (inner !== null || students.length === 1) return inner;
  }
  const isOwnFolder = works.some((source: Source): boolean => hasRightName(source, assignment));
  const authors = new Set(works.map(({ name }: Source): string => stemOf(name))).size;
  if (students.length < 2 && (isOwnFolder || authors + filled.length < 2)) return null;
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

function hasRightName({ name }: Source, { file }: Assignment): boolean {
  return name.toLowerCase() === file.toLowerCase();
}

function isNoTest({ name }: Source): boolean {
  return !/\.(test|spec)\b/i.test(name);
}

/** `bacteria (1).ts` and `bacteria - Copy.js` are copies of one file. */
function stemOf(name: string): string {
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
