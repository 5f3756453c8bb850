/** Runs cases for the checks of one part: the student's class in the sandbox, and the model's here. */
import { InputError, messageOf, WorldFault } from "../engine/errors.ts";
import { withKinds } from "../engine/kinds.ts";
import type { Params } from "../engine/params.ts";
import { quote } from "../engine/text.ts";
import { type Assignment, isAgentWork, type Part } from "./assignment.ts";
import type { Check } from "./checks.ts";
import { playAgent, replayDecisions } from "./referee.ts";
import type { SandboxClient } from "./sandbox/client.ts";
import { STEPS, type Step } from "./sandbox/protocol.ts";
import {
  type Activity,
  advance,
  type Case,
  type Frame,
  frameOf,
  type Mishap,
  startCase,
} from "./trial.ts";

/** A check stops when costly mishaps in a row have taken this many times the limit on a case. */
const PATIENCE = 3;
/** The time for all of a part's cases, as a multiple of the time for one. */
const PART_LIMIT = 20;

/** The start and each step. If the code was stopped, the last has no frame. */
export interface Trace {
  readonly steps: readonly Step[];
  readonly mishap: Mishap | null;
}

/** How a run ended. It has a frame or a mishap. */
export interface Ending extends Activity {
  readonly step: number;
  readonly frame: Frame | null;
  readonly mishap: Mishap | null;
}

export class Examiner {
  readonly #assignment: Assignment;
  readonly #subject: string;
  readonly #sandbox: SandboxClient;
  readonly #now: () => number;
  readonly #deadline: number;
  /** Several thresholds may be set on the same runs. */
  readonly #endings: Map<string, Ending> = new Map();
  #wastedMs: number = 0;

  constructor(assignment: Assignment, subject: string, sandbox: SandboxClient, now: () => number) {
    this.#assignment = assignment;
    this.#subject = subject;
    this.#sandbox = sandbox;
    this.#now = now;
    this.#deadline = now() + PART_LIMIT * assignment.seconds * 1000;
  }

  /** Whether a check should leave its other cases, so that code that always hangs is soon done with. */
  get givesUp(): boolean {
    const patienceMs = PATIENCE * this.#assignment.seconds * 1000;
    return this.#wastedMs >= patienceMs || this.#now() > this.#deadline;
  }

  model(each: Case): Frame[] {
    return modelFrames(this.#assignment, each);
  }

  /** Whether a run of the case is at hand, and so costs nothing more. */
  knows(each: Case): boolean {
    return this.#endings.has(JSON.stringify(each));
  }

  async trace(each: Case): Promise<Trace> {
    const request = { type: "trace", subject: this.#subject, case: each } as const;
    const started = this.#now();
    const { value, mishap, calls, prints } = await this.#sandbox.ask(request, STEPS);
    this.#count(mishap, started);
    const steps = value ?? [];
    return { steps: mishap ? [...steps, { frame: null, calls, prints }] : steps, mishap };
  }

  async ending(each: Case): Promise<Ending> {
    const known = this.#endings.get(JSON.stringify(each));
    if (known) return known;
    const started = this.#now();
    const ending = await this.#runToEnd(each);
    this.#endings.set(JSON.stringify(each), ending);
    this.#count(ending.mishap, started);
    return ending;
  }

  async #runToEnd(each: Case): Promise<Ending> {
    const assignment = this.#assignment;
    if (isAgentWork(assignment)) return playAgent(assignment, each, this.#sandbox);
    if (assignment.decision !== null)
      return replayDecisions(assignment, this.#subject, each, this.#sandbox);
    const request = { type: "trace", subject: this.#subject, case: each } as const;
    const { value, mishap, calls, prints } = await this.#sandbox.ask(request, STEPS);
    const steps = value ?? [];
    if (mishap) return { step: steps.length, frame: null, mishap, calls, prints };
    return { frame: null, calls, prints, ...steps.at(-1), step: steps.length - 1, mishap };
  }

  #count(mishap: Mishap | null, started: number): void {
    this.#wastedMs = mishap?.costly ? this.#wastedMs + this.#now() - started : 0;
  }
}

/** What the model answer does in a case, from the start on. */
export function modelFrames({ world, model, facts, name }: Assignment, each: Case): Frame[] {
  try {
    const run = startCase(withKinds(world, model), each);
    const frames = [frameOf(run, facts)];
    while (advance(run, each)) frames.push(frameOf(run, facts));
    const refused = run.outcome === null ? each.actions?.[run.steps] : undefined;
    if (refused !== undefined) throw new Error(`${quote(refused)} is not a legal action`);
    return frames;
  } catch (thrown) {
    const scenario = JSON.stringify(each.scenario);
    throw new InputError(`${name}: the model answer cannot run ${scenario}: ${messageOf(thrown)}`);
  }
}

/** A scenario that the world refuses would fail every student, so it is refused before any is marked. */
export function checkScenarios({ world, classes, model, parts, name }: Assignment): void {
  const withStandIns = withKinds(world, { ...classes, ...world.kinds, ...model });
  for (const { rule, basis } of parts.flatMap((part: Part): readonly Check[] => part.checks)) {
    const cases = "cases" in basis ? basis.cases : basis;
    for (const scenario of new Set(cases.map((each: Case): Params => each.scenario))) {
      try {
        startCase(withStandIns, { scenario });
      } catch (thrown) {
        // Any other fault comes of a base class standing in for the student's.
        if (thrown instanceof InputError && !(thrown instanceof WorldFault))
          throw new InputError(`${name}: a case of ${quote(rule)}: ${thrown.message}`);
      }
    }
  }
}
