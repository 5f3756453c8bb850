/** A case, and what is seen of a run of it. The grader and the sandbox both look at a run in this one way. */
import type { Params } from "../engine/params.ts";
import { Run } from "../engine/run.ts";
import type { Facts, Kind, Simulation, World } from "../engine/world.ts";

/** A larger picture's cells are too many to show one by one. */
const MAX_INSPECTED = 200;

/** One run to try a student's code on. */
export interface Case {
  readonly scenario: Params;
  /** 0 if left out. */
  readonly seed?: number;
  /** How long it runs: for a simulation 1 step if left out, and for an agent the world's limit. */
  readonly steps?: number;
  /** What is played in a game, when the student's work is a class and not an agent. */
  readonly actions?: readonly string[];
}

/** A run at one step. */
export interface Frame {
  readonly rows: readonly string[];
  /** The metrics, the `result`, and the assignment's own `facts`. */
  readonly facts: Readonly<Record<string, unknown>>;
}

/** What the student's code did in one step. */
export interface Activity {
  /** Such as `canMove(0, -1) → false`, under a line that says whose calls they are. */
  readonly calls: readonly string[];
  readonly prints: string;
}

/** Something to say about the student's file, and the line that it concerns. */
export interface Remark {
  readonly line: number | null;
  readonly text: string;
}

/** What stopped the student's code. It is `costly` if finding out took a time limit or a new process. */
export interface Mishap extends Remark {
  readonly costly: boolean;
}

export function startCase(world: World, { scenario, seed = 0 }: Case): Run {
  return new Run(world, { params: scenario, seed });
}

/** Takes the case's next step, or returns false if it has no more. */
export function advance(run: Run, { steps = 1, actions = [] }: Case): boolean {
  if (run.world.type === "simulation") return run.steps < steps && run.step();
  return run.steps < actions.length && run.act(actions[run.steps]).ok;
}

/** `wanted` names the fields to take from what a game observes and reveals, or from a simulation's cells. */
export function frameOf(run: Run, wanted: readonly string[]): Frame {
  const facts: Record<string, unknown> = { ...run.metrics() };
  if (run.world.type === "game" && wanted.length > 0) {
    const seen = { ...(run.observe(0) as Params), ...(run.world.reveal(run.state) as Params) };
    for (const name of wanted) facts[name] = seen[name];
  }
  const rows = run.picture();
  if (run.world.type === "simulation" && rows.join("").length <= MAX_INSPECTED)
    for (const name of wanted) facts[`${name.toLowerCase()} by cell`] = tableOf(run, rows, name);
  return { rows, facts: { ...facts, result: run.outcome?.result ?? "going on" } };
}

/** A student or a teacher may give a class any look, and that must cost no marks. */
export function undress(kind: Kind | undefined, name: string, base: Kind): void {
  if (!(kind?.prototype instanceof base)) return;
  Reflect.defineProperty(kind, "name", { value: name });
  for (let owner = kind; owner !== base; owner = Object.getPrototypeOf(owner))
    for (const look of ["symbol", "colour"]) Reflect.deleteProperty(owner, look);
}

/** Whether a fact is a small picture of its own. */
export function isRows(fact: unknown): fact is readonly string[] {
  return (
    Array.isArray(fact) &&
    fact.length > 0 &&
    fact.every((row: unknown): boolean => typeof row === "string")
  );
}

/** What each cell says under `name` when it is inspected. A picture may hide that under an agent. */
function tableOf(run: Run, rows: readonly string[], name: string): string[] {
  const world = run.world as Simulation;
  const valueAt = (x: number, y: number): string =>
    world
      .inspect(run.state, x, y)
      .findLast((fact: Facts[number]): boolean => fact[0] === name)?.[1] ?? "-";
  return rows.map((row: string, y: number): string =>
    Array.from(row, (_: string, x: number): string => valueAt(x, y)).join(" "),
  );
}
