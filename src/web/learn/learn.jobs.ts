/** The grader's side of the learn page. It has a worker to itself, and the student's code never runs in it. */
import { type Assignment, type Files, isAgentWork, type Part } from "../../classroom/assignment.ts";
import { compileAll, type GradingHost, grade } from "../../classroom/grade.ts";
import { type Handout, openHandout } from "../../classroom/handout.ts";
import { builtIn } from "../../classroom/list.ts";
import { total } from "../../classroom/marks.ts";
import { taskOf } from "../../classroom/pack.ts";
import type { Mark, Report } from "../../classroom/report.ts";
import { moduleKey } from "../../classroom/sandbox/imports.ts";
import type { Setup } from "../../classroom/sandbox/protocol.ts";
import { loopGuards, withInsertions } from "../../classroom/source/rewrite.ts";
import { methodsOf } from "../../classroom/source/slips.ts";
import { parseSource, type Syntax } from "../../classroom/source/syntax.ts";
import type { Remark } from "../../classroom/trial.ts";
import { compile } from "../../engine/compile.ts";
import type { Compiled } from "../../engine/loader.ts";
import type { Params } from "../../engine/params.ts";
import { scenariosIn } from "../../engine/scenarios.ts";
import type { Lesson, Program, ProgramFile } from "../../engine/site.ts";
import type { Kind } from "../../engine/world.ts";
import { WORLDS } from "../../worlds/list.ts";
import type { WorldSource } from "../worker/frames.ts";
import { WorkerSandbox } from "./sandbox.ts";

/** What the page needs to know of an assignment. */
export interface Outline {
  readonly world: string;
  readonly file: string;
  readonly starter: string;
  /** In Markdown. */
  readonly task: string;
  readonly scenario: Params;
  /** The methods that the student's classes inherit. */
  readonly methods: readonly string[];
  readonly limitMs: number;
  /** The points that only the teacher can give. */
  readonly hiddenPoints: number;
}

/** A file made ready to watch, or else with the faults that keep it from running. */
export interface Prepared {
  readonly source: WorldSource | null;
  readonly faults: readonly Remark[];
  readonly advice: readonly Remark[];
}

const SCENARIO_FILE = "scenario.json";
const HOST: GradingHost = {
  open: (setup: Setup): WorkerSandbox => new WorkerSandbox(setup),
  now: (): number => performance.now(),
};

export async function outline(lesson: Lesson): Promise<Outline> {
  const assignment = await assignmentOf(lesson);
  const { world, starter, files, classes, seconds, parts } = assignment;
  const scenario = files[SCENARIO_FILE];
  return {
    world: world.name,
    file: lesson.work?.file ?? assignment.file,
    starter,
    task: taskOf(assignment),
    scenario: scenario ? scenariosIn(world, scenario, SCENARIO_FILE)[0] : {},
    methods: [
      ...new Set(
        Object.values(classes).flatMap((base: Kind): string[] => methodsOf(base.prototype)),
      ),
    ],
    limitMs: seconds * 1000,
    hiddenPoints: total(parts.map(({ hidden, points }: Part): number => (hidden ? points : 0))),
  };
}

export async function check(lesson: Lesson, file: string, source: string): Promise<Report> {
  return grade(await assignmentOf(lesson), { file, source }, HOST);
}

/** The file must pass the grader's first checks, or our class would run in place of one that it lacks. */
export async function prepare(lesson: Lesson, file: string, text: string): Promise<Prepared> {
  const assignment = await assignmentOf(lesson);
  const basics = { ...assignment, points: { ...assignment.points, documented: 0 }, parts: [] };
  const { marks, advice } = await grade(basics, { file, source: text }, HOST);
  const faults = marks.flatMap((mark: Mark): readonly Remark[] => mark.remarks);
  if (faults.length > 0) return { source: null, faults, advice };
  const { world, modules } = assignment;
  const student = compile(withInsertions(text, loopGuards(parseSource(text) as Syntax)), file);
  const work = programOf(file, [student, ...compileAll(modules)], modules);
  const source = {
    world: Object.hasOwn(WORLDS, world.name)
      ? world.name
      : { ...work, entry: Object.keys(modules)[0] },
    [isAgentWork(assignment) ? "agent" : "code"]: work,
  };
  return { source, faults, advice };
}

function assignmentOf({ name, handout }: Lesson): Promise<Assignment> {
  return handout ? openHandout(handout as Handout) : builtIn(name);
}

function programOf(entry: string, all: readonly Compiled[], modules: Files): Program {
  const linkOf = (name: string): string[][] =>
    Object.keys(modules)
      .filter((file: string): boolean => moduleKey(file) === moduleKey(name))
      .map((file: string): string[] => [name, file]);
  const fileOf = (compiled: Compiled): [string, ProgramFile] => [
    compiled.file,
    { source: "", compiled, links: Object.fromEntries(compiled.imports.flatMap(linkOf)) },
  ];
  return { entry, files: Object.fromEntries(all.map(fileOf)) };
}
