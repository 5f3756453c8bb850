/** The sandbox's side: it runs the student's code on what it is asked, and reports what it saw. */
import type { Agent, Briefing } from "../../engine/agent.ts";
import { messageOf, WorldFault } from "../../engine/errors.ts";
import { withKinds } from "../../engine/kinds.ts";
import { type Exports, placeOf } from "../../engine/loader.ts";
import { Random } from "../../engine/random.ts";
import type { Kind, World } from "../../engine/world.ts";
import { isAgent, makerIn } from "../../lab/makers.ts";
import type { Handler } from "../../lab/runner.ts";
import { advance, type Case, frameOf, type Mishap, startCase, undress } from "../trial.ts";
import { logAnswers } from "./decisions.ts";
import { isBorrowed } from "./imports.ts";
import { Monitor, Overtime } from "./monitor.ts";
import {
  FILE,
  type Reply,
  type Request,
  type Setup,
  type Standing,
  type Step,
} from "./protocol.ts";
import { seal } from "./seal.ts";
import { prepareStudent, type Student } from "./student.ts";

/**
 * Answers the grader's requests. It changes the globals and the world's classes for good, so it needs
 * a process or a worker of its own for each submission. `now` reads a clock, in milliseconds.
 */
export async function serveStudent(
  setup: Setup,
  now: () => number,
): Promise<Handler<Request, Reply>> {
  const monitor = new Monitor(now, setup.limitMs);
  const student = await prepareStudent(setup, monitor);
  seal(monitor);
  const sandbox = new Sandbox(setup, student, monitor);
  return (request: Request): Promise<Reply> => sandbox.answer(request);
}

class Sandbox {
  readonly #setup: Setup;
  readonly #student: Student;
  readonly #monitor: Monitor;
  #steps: Step[] = [];
  #make: ReturnType<typeof makerIn>;
  #agent: Agent | undefined;

  constructor(setup: Setup, student: Student, monitor: Monitor) {
    this.#setup = setup;
    this.#student = student;
    this.#monitor = monitor;
  }

  async answer(request: Request): Promise<Reply> {
    this.#monitor.begin();
    this.#steps = [];
    try {
      const value = (await this.#serve(request)) ?? null;
      return { value, mishap: null, ...this.#monitor.take() };
    } catch (thrown) {
      return { value: this.#steps, mishap: mishapOf(thrown), ...this.#monitor.take() };
    }
  }

  async #serve(request: Request): Promise<unknown> {
    switch (request.type) {
      case "load":
        return this.#standings(await this.#student.load());
      case "trace":
        return this.#trace(await this.#classOf(request.subject), request.subject, request.case);
      case "decide": {
        const { kind, decisions } = logAnswers(
          await this.#classOf(request.subject),
          request.method,
        );
        const run = startCase(this.#worldWith(request.subject, kind), request.case);
        while (advance(run, request.case));
        return decisions;
      }
      case "start":
        return this.#start(request.briefing);
      case "choose":
        return (await this.#agent?.choose(request.observation, request.actions)) ?? noAction();
      case "end":
        return void this.#agent?.end?.(request.outcome, request.metrics);
    }
  }

  #standings(exported: Exports): Record<string, Standing> {
    const standings: Record<string, Standing> = { default: makerIn(exported) ? "fits" : "missing" };
    for (const [name, base] of Object.entries(this.#setup.bases)) {
      const kind = classIn(exported, name);
      const fits = kind?.prototype instanceof this.#student.classNamed(base);
      const fault = kind === undefined ? "missing" : isBorrowed(kind) ? "borrowed" : "unfit";
      standings[name] = fits ? "fits" : fault;
    }
    return standings;
  }

  async #start(briefing: Omit<Briefing, "random">): Promise<void> {
    this.#make ??= makerIn(await this.#student.load());
    const agent = this.#make?.({ ...briefing, random: new Random(briefing.agentSeed) });
    if (!isAgent(agent)) throw new Error("the agent has no method that is spelt choose");
    this.#agent = agent;
  }

  /** The file runs afresh for each case, so that no case depends on what another left behind. */
  async #classOf(subject: string): Promise<Kind> {
    const exported = await this.#student.load();
    for (const [name, base] of Object.entries(this.#setup.bases)) {
      const kind = classIn(exported, name);
      undress(kind, name, this.#student.classNamed(base));
      if (name !== subject) acceptStandIns(kind, this.#student.world.kinds[name]);
    }
    return classIn(exported, subject) as Kind;
  }

  #worldWith(subject: string, kind: Kind): World {
    return withKinds(this.#student.world, { [subject]: kind });
  }

  #trace(kind: Kind, subject: string, each: Case): Step[] {
    this.#monitor.trace();
    const run = startCase(this.#worldWith(subject, kind), each);
    do this.#steps.push({ ...this.#monitor.take(), frame: frameOf(run, this.#setup.facts) });
    while (advance(run, each));
    return this.#steps;
  }
}

/** As with `--code`, a class counts under its own name if it is the default export. */
function classIn(exported: Exports, name: string): Kind | undefined {
  const fallback = exported.default as Kind | undefined;
  return (exported[name] as Kind | undefined) ?? (fallback?.name === name ? fallback : undefined);
}

/** The model's class plays in place of the student's, and `player instanceof Player` must still hold. */
function acceptStandIns(kind: Kind | undefined, model: Kind | undefined): void {
  if (typeof kind !== "function" || model === undefined) return;
  const isInstance = Function.prototype[Symbol.hasInstance];
  Reflect.defineProperty(kind, Symbol.hasInstance, {
    value(this: Kind, object: unknown): boolean {
      return isInstance.call(this, object) || (this === kind && isInstance.call(model, object));
    },
  });
}

function noAction(): never {
  throw new Error("choose gave no action: is a `return` missing, or a plan used up?");
}

function mishapOf(thrown: unknown): Mishap {
  const cause = thrown instanceof WorldFault ? thrown.cause : thrown;
  const [file, line] = placeOf(cause)?.split(":") ?? [];
  const text = messageOf(cause).slice(0, 500);
  return { line: file === FILE ? Number(line) : null, text, costly: cause instanceof Overtime };
}
