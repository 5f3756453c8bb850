/** The form of an assignment. Ours and a teacher's own are written alike, with `assignment({ ... })`. */
import { InputError } from "../engine/errors.ts";
import * as shape from "../engine/shape.ts";
import type { Kind, Kinds, World } from "../engine/world.ts";
import type { Check } from "./checks.ts";
import { many, PART_FIELDS, PLAIN_FIELDS } from "./forms.ts";
import { undress } from "./trial.ts";

/** A line of the marks: some points for some rules. */
export interface Part {
  readonly name: string;
  /** Shared equally among the checks. */
  readonly points: number;
  /** The student's class that is tried, if the part is not named after it. All others are the model's. */
  readonly subject?: string;
  /** Its cases are kept out of all that students get. */
  readonly hidden?: boolean;
  readonly checks: readonly Check[];
}

/** The points for what comes before any case is run. A check worth 0 is shown only if it fails. */
export interface BasicPoints {
  readonly present: number;
  readonly parses: number;
  readonly documented: number;
  readonly loads: number;
  readonly exports: number;
}

/** Lists of names, each under a name. */
export type Names = Readonly<Record<string, readonly string[]>>;

/** The texts of files, by their names. */
export type Files = Readonly<Record<string, string>>;

export interface Assignment {
  readonly name: string;
  readonly world: World;
  /** The name of the file that students hand in. */
  readonly file: string;
  /** In Markdown. A pack adds the table of marks. */
  readonly task: string;
  /** The text that the student's file starts from. */
  readonly starter: string;
  /** The pack's other files, such as a scenario and a test file. */
  readonly files: Files;
  /** The teacher's own modules that the student's file imports, such as a new world. They join the pack. */
  readonly modules: Files;
  /** The names that may be imported, for each module. */
  readonly imports: Names;
  /** Each class to export, with the class that it must extend. With none, the work is an agent. */
  readonly classes: Kinds;
  /** The model answer's classes, where they are not the world's own. */
  readonly model: Kinds;
  /** The methods whose calls a failure shows, for each of the world's classes. */
  readonly watch: Names;
  /** What cases look at beside the metrics: fields that a game observes or reveals, or facts of a simulation's cells. */
  readonly facts: readonly string[];
  /** The method by which a class decides. If given, the grader replays its answers to measure a run. */
  readonly decision: string | null;
  /** What is listed for the teacher: methods other than these, and any use of these fields. */
  readonly review: { readonly methods?: readonly string[]; readonly fields?: readonly string[] };
  /** The limit on one case, or on one decision of an agent. */
  readonly seconds: number;
  readonly points: BasicPoints;
  readonly parts: readonly Part[];
}

const NEEDED = ["name", "world", "task", "starter", "imports", "parts"] as const;
type Needed = (typeof NEEDED)[number];

export type AssignmentSpec = Pick<Assignment, Needed> &
  Partial<Omit<Assignment, Needed | "points">> & { readonly points?: Partial<BasicPoints> };

const POINTS: BasicPoints = { present: 5, parses: 5, documented: 5, loads: 5, exports: 6 };
const FORM = shape.object({
  ...PLAIN_FIELDS,
  world: shape.unknown(),
  classes: shape.table(shape.unknown()),
  model: shape.table(shape.unknown()),
  // A misspelt "hidden" would give the cases away, were unknown keys not refused.
  parts: many(shape.object({ ...PART_FIELDS, checks: many(shape.unknown(), 1) })),
});
const made = new WeakSet<object>();

/** Makes an assignment, filling in all but the essentials. */
export function assignment(spec: AssignmentSpec): Assignment {
  const defaults = {
    file: `${spec.name}.ts`,
    files: {},
    modules: {},
    classes: {},
    model: {},
    watch: {},
    facts: [],
    decision: null,
    review: {},
    seconds: 2,
  };
  // A teacher's file runs without a type check, so what the compiler would have said is said here.
  for (const key of NEEDED) if (!spec[key]) throw new TypeError(`an assignment needs "${key}"`);
  const whole = { ...defaults, ...spec, points: { ...POINTS, ...spec.points } };
  FORM.read(whole, []);
  if (!/^\w[\w.-]*$/.test(whole.name))
    throw new TypeError("an assignment's name may hold only letters, digits, dots and dashes");
  if (typeof whole.world.start !== "function")
    throw new TypeError(`"world" must be a world itself, as "gridlings/bacteria" exports one`);
  if (isAgentWork(whole) && whole.world.type !== "game")
    throw new TypeError(`an assignment on a simulation needs "classes"`);
  for (const [name, kind] of [...Object.entries(whole.classes), ...Object.entries(whole.model)])
    if (typeof kind !== "function") throw new TypeError(`${name} needs a class as its value`);
  for (const part of whole.parts) checkPart(part, whole);
  for (const [name, kind] of Object.entries<Kind>(whole.model))
    if (Object.hasOwn(whole.classes, name))
      undress(kind, name, (whole as Assignment).classes[name]);
  made.add(whole);
  return whole;
}

/** Checks that a module's default export is an assignment. */
export function asAssignment(value: unknown, source: string): Assignment {
  if (made.has(value as object)) return value as Assignment;
  throw new InputError(
    `${source} is not an assignment: it must end with \`export default assignment({ ... })\``,
  );
}

/** Whether students write an agent, as their file's default export, and not classes. */
export function isAgentWork({ classes }: Assignment): boolean {
  return Object.keys(classes).length === 0;
}

/** The name of the base class of each class that is wanted. */
export function basesOf({ classes }: Assignment): Record<string, string> {
  return Object.fromEntries(
    Object.keys(classes).map((name: string): string[] => [name, classes[name].name]),
  );
}

export function subjectOf(part: Pick<Part, "name" | "subject">): string {
  return part.subject ?? part.name;
}

/** The assignment as students may have it. */
export function withoutHidden(whole: Assignment): Assignment {
  return { ...whole, parts: whole.parts.filter((part: Part): boolean => !part.hidden) };
}

function checkPart(part: Part, whole: Assignment): void {
  if (!part.checks.every((check: Check): boolean => typeof check?.judge === "function"))
    throw new TypeError(`the checks of "${part.name}" must be made with likeModel or onAverage`);
  if (isAgentWork(whole) && part.checks.some(({ basis }: Check): boolean => Array.isArray(basis)))
    throw new TypeError(`an agent has no model to be like: check "${part.name}" with onAverage`);
  if (!isAgentWork(whole) && !Object.hasOwn(whole.classes, subjectOf(part)))
    throw new TypeError(`the part "${part.name}" needs a "subject" that is one of the "classes"`);
}
