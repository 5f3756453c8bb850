/** Works out who the students are, from folders as they really arrive. */
import { statSync } from "node:fs";
import type { Assignment } from "../../classroom/assignment.ts";
import type { Submission } from "../../classroom/grade.ts";
import { withFile } from "../files.ts";
import { type Folder, isZip, readFolder, type Source, sourceAt, sourcesIn } from "./folders.ts";
import {
  choose,
  hasRightName,
  isNoTest,
  looksLikeWork,
  stemOf,
  submissionOf,
} from "./submissions.ts";

/** Folders of these names are parts of one student's project, and never make it a class. */
const PROJECT_PARTS = /^(src|source|lib|dist|build|out|tests?|examples?|old|backups?|starter)$/i;
/** A student may well hand in two versions, but so many are taken for a section of the class. */
const SECTION = 3;
const ORDER = new Intl.Collator("en", { numeric: true });

export interface Handin {
  readonly student: string;
  /** Reads the files only now, so that a whole class is never in memory. */
  open(): Submission;
}

export interface Intake {
  readonly handins: readonly Handin[];
  /** What lies among the students' work and belongs to none of them, such as a PDF or a link. */
  readonly strays: readonly string[];
}

/** What the user has said or implied of a folder. */
export type Reading = "student" | "likely a student" | "either" | "class";

/** The students at some paths: one for a file or a student's folder, and many for the parent of such folders. */
export function intakeAt(
  paths: readonly string[],
  assignment: Assignment,
  reading: Reading,
): Intake {
  const isAlone = paths.length === 1;
  return joined(
    paths.map((path: string): Intake => {
      const isFile = withFile(path, (): boolean => !statSync(path).isDirectory());
      if (isFile && !isZip(path)) return fileIntake(path, sourceAt(path));
      const folder = readFolder(path, isAlone);
      const inClass = reading === "student" ? null : classIn(folder, assignment, reading);
      if (inClass === null) return folderIntake(folder, assignment);
      return isAlone ? inClass : under(folder, inClass);
    }),
  );
}

/** A folder is a class if it holds several students' folders, or several students' files. */
function classIn(folder: Folder, assignment: Assignment, reading: Reading): Intake | null {
  const isWork = (source: Source): boolean => isNoTest(source) && looksLikeWork(source, assignment);
  const isWary = reading === "likely a student";
  const inside = folder.folders.filter((inner: Folder): boolean => !PROJECT_PARTS.test(inner.name));
  const filled = inside.filter((inner: Folder): boolean =>
    sourcesIn(inner).some(isWary ? isWork : isNoTest),
  );
  const works = folder.sources.filter(isWork);
  const students = reading === "class" && works.length === 0 ? inside : filled;
  // An unzipped class often sits inside one more folder.
  if (works.length === 0 && filled.length === 1) {
    const innerReading = reading === "class" && inside.length > 1 ? "either" : reading;
    const inner = classIn(filled[0], assignment, innerReading);
    if (inner !== null || students.length === 1) return inner;
  }
  const isOwnFolder = works.some((source: Source): boolean => hasRightName(source, assignment));
  const authors = new Set(works.map(({ name }: Source): string => stemOf(name))).size;
  const isFlat = !isOwnFolder && authors + filled.length >= (isWary ? SECTION : 2);
  if (students.length < 2 && !isFlat) return null;
  const files = authors > 1 ? folder.sources.filter(isNoTest) : works;
  const loose = folder.sources.filter((each: Source): boolean => !files.includes(each));
  const { handins, strays } = joined([
    ...sectionsIn(folder, filled, assignment),
    ...files.map((source: Source): Intake => fileIntake(source.name, source)),
    { handins: [], strays: [...folder.others, ...loose.map(({ name }: Source): string => name)] },
  ]);
  const byName = (a: Handin, b: Handin): number => ORDER.compare(a.student, b.student);
  return { handins: handins.toSorted(byName), strays };
}

/** Each folder of a class is a student, unless the class is filed by section. */
function sectionsIn(whole: Folder, filled: readonly Folder[], assignment: Assignment): Intake[] {
  const sections = new Map<Folder, Intake | null>();
  for (const inner of filled) sections.set(inner, classIn(inner, assignment, "likely a student"));
  const areAll = ![...sections.values()].includes(null);
  return whole.folders.map((inner: Folder): Intake => {
    const section = sections.get(inner);
    const isSection = section && (areAll || section.handins.length >= SECTION);
    return isSection ? under(inner, section) : folderIntake(inner, assignment);
  });
}

function folderIntake(folder: Folder, assignment: Assignment): Intake {
  const open = (): Submission => choose(folder, assignment);
  return { handins: [{ student: folder.name, open }], strays: [] };
}

function fileIntake(student: string, source: Source): Intake {
  return { handins: [{ student, open: (): Submission => submissionOf(source) }], strays: [] };
}

/** The names say where they were found, so that two versions by one student can be told from two students. */
function under({ name }: Folder, { handins, strays }: Intake): Intake {
  return {
    handins: handins.map(
      (each: Handin): Handin => ({ ...each, student: `${name}/${each.student}` }),
    ),
    strays: strays.map((stray: string): string => `${name}/${stray}`),
  };
}

function joined(intakes: readonly Intake[]): Intake {
  return {
    handins: intakes.flatMap(({ handins }: Intake): Intake["handins"] => handins),
    strays: intakes.flatMap(({ strays }: Intake): Intake["strays"] => strays),
  };
}
