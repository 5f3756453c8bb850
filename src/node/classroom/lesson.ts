/** Tells homework from the other modules that `gridlings web` is given. */
import { dirname, join, resolve } from "node:path";
import { ASSIGNMENTS, builtIn } from "../../classroom/list.ts";
import type { Lesson, Program, ProgramFile } from "../../engine/site.ts";
import { readText } from "../files.ts";
import { readLabel } from "../pack-label.ts";

export interface FoundLesson {
  readonly lesson: Lesson;
  /** The files whose saving changes it. */
  readonly paths: readonly string[];
}

/** `null` if the module is neither a teacher's assignment nor a student's work. */
export async function lessonAt(
  path: string,
  { entry, files }: Program,
): Promise<FoundLesson | null> {
  const { source } = files[entry];
  const work = { file: entry, source };
  const label = readLabel(dirname(path));
  const isPacks = label?.file.toLowerCase() === work.file.toLowerCase();
  // Told by its text, so that not even an assignment that fails to run is ever published as source.
  if (!isPacks && Object.values(files).some(usesClassroom)) return teachersLesson(path);
  const name = isPacks ? label.assignment : await builtInFor(work.file, source);
  if (name === undefined) return null;
  const paths = [resolve(path)];
  if (Object.hasOwn(ASSIGNMENTS, name)) return { lesson: { name, work }, paths };
  const { readHandout } = await import("../../classroom/handout.ts");
  const file = join(dirname(path), name);
  const handout = readHandout(readText(file), file);
  return { lesson: { name: handout.name, handout, work }, paths };
}

function usesClassroom({ source }: ProgramFile): boolean {
  return /["']gridlings\/classroom["']/.test(source);
}

async function teachersLesson(path: string): Promise<FoundLesson> {
  const { loadAssignment } = await import("./assignments.ts");
  const { handoutOf } = await import("../../classroom/handout.ts");
  const { assignment, files } = await loadAssignment(path);
  return {
    lesson: { name: assignment.name, handout: await handoutOf(assignment) },
    paths: files.map((file: string): string => resolve(file)),
  };
}

/** Outside a pack, a file is homework if it has both the name and the look of it. */
async function builtInFor(file: string, source: string): Promise<string | undefined> {
  const name = file.toLowerCase().match(/^[a-z-]+(?=[ (.])/)?.[0] ?? "";
  if (!Object.hasOwn(ASSIGNMENTS, name)) return undefined;
  const { readsLikeWork } = await import("./submissions.ts");
  return readsLikeWork(source, await builtIn(name)) ? name : undefined;
}
