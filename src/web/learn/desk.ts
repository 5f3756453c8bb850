import type { Failure, Mark, Report, RuleResult } from "../../classroom/report.ts";
import type { Remark } from "../../classroom/trial.ts";
import { messageOf } from "../../engine/errors.ts";
import type { Lesson } from "../../engine/site.ts";
import { Stored } from "../storage.ts";
import type { Plan, WorldSource } from "../worker/frames.ts";
import { type Jobs, Stopped } from "../worker/jobs.ts";
import { planOf } from "../worker/plan.ts";
import type * as LearnJobs from "./learn.jobs.ts";

const MAX_PRINTED = 10_000;
const NOT_KEPT = "This browser will not keep your code. Download it before you leave the page.";

export type Tab = "World" | "Task" | "Marks";

export interface Problem extends Remark {
  readonly severity: "error" | "warning";
}

/** The student's code in a world. Another `key` is another run. */
export interface Showing {
  readonly key: number;
  readonly source: WorldSource;
  readonly plan: Plan;
  readonly autoplay: boolean;
  /** The rule whose failing case this is. */
  readonly rule: string | null;
}

export interface DeskProps {
  readonly desk: Desk;
}

/** All that a student has on the page for one assignment, and all that they can do with it. */
export class Desk {
  readonly outline: LearnJobs.Outline;
  code: string;
  tab: Tab = "World";
  showing: Showing | null = null;
  /** The last marks, with the code that earned them. */
  marked: { readonly report: Report; readonly code: string } | null = null;
  problems: readonly Problem[] = [];
  prints: string = "";
  busy: "run" | "check" | null = null;
  /** A fault that is not in the student's code. */
  notice: string | null = null;
  readonly #lesson: Lesson;
  readonly #jobs: Jobs<typeof LearnJobs>;
  readonly #draft: Stored<string>;
  readonly #channel: BroadcastChannel = new BroadcastChannel(
    crypto.getRandomValues(new Uint32Array(2)).join(),
  );
  readonly #onChange: () => void;
  #turns: number = 0;
  #isKept: boolean = true;
  #stepping: { readonly rule: string; readonly failure: Failure } | null = null;

  constructor(
    lesson: Lesson,
    outline: LearnJobs.Outline,
    jobs: Jobs<typeof LearnJobs>,
    onChange: () => void,
  ) {
    this.#lesson = lesson;
    this.outline = outline;
    this.#jobs = jobs;
    this.#onChange = onChange;
    this.#draft = new Stored(`learn/${lesson.name}`, 1);
    this.code = lesson.work?.source ?? this.#draft.read() ?? outline.starter;
    this.#channel.onmessage = ({ data }: MessageEvent<string>): void => {
      this.prints = (this.prints + data).slice(-MAX_PRINTED);
      onChange();
    };
  }

  /** Whether the code is a file that the student edits elsewhere. */
  get isOnDisk(): boolean {
    return this.#lesson.work !== undefined;
  }

  edit(code: string): void {
    this.code = code;
    this.#isKept = this.isOnDisk || this.#draft.write(code);
    this.tell(this.#isKept ? null : NOT_KEPT);
  }

  /** Takes up what was typed in another tab, which the next key here would otherwise wipe out. */
  catchUp(): void {
    if (!this.isOnDisk && this.#isKept) this.code = this.#draft.read() ?? this.code;
    this.#onChange();
  }

  tell(notice: string | null): void {
    this.notice = notice;
    this.#onChange();
  }

  open(tab: Tab): void {
    this.tab = tab;
    this.#onChange();
  }

  /** Shows the code in the world: in the failing case if one is open, and else in the scenario. */
  run(autoplay: boolean = true): Promise<void> {
    return this.#work("run", async (): Promise<void> => {
      const { file, limitMs } = this.outline;
      const { source, faults, advice } = await this.#jobs.call(
        "prepare",
        this.#lesson,
        file,
        this.code,
      );
      this.#point(faults, advice);
      if (source === null) return;
      const rule = this.#stepping?.rule ?? null;
      this.prints = "";
      this.tab = "World";
      this.showing = {
        key: this.#turns,
        source: { ...source, tutor: { channel: this.#channel.name, limitMs } },
        plan: this.#planFor(source, autoplay && rule === null),
        autoplay: autoplay && rule === null,
        rule,
      };
    });
  }

  check(): Promise<void> {
    this.tab = "Marks";
    return this.#work("check", async (): Promise<void> => {
      const { code } = this;
      const report = await this.#jobs.call("check", this.#lesson, this.outline.file, code);
      this.marked = { report, code };
      this.#point(faultsIn(report), report.advice);
    });
  }

  /** Opens a failing case just before it goes wrong, or with none goes back to the scenario. */
  stepThrough(result: RuleResult | null): Promise<void> {
    this.#stepping = result?.failure ? { rule: result.rule, failure: result.failure } : null;
    return this.run(false);
  }

  /** Hears the world's errors, and points at those that name a line of the student's. */
  hearFault(message: string | null): void {
    const [, file, line, text] = message?.match(/^(.+?):(\d+): (.*)/s) ?? [];
    if (file !== this.outline.file) return;
    const advice = this.problems.filter(({ severity }: Problem): boolean => severity === "warning");
    this.#point([{ line: Number(line), text }], advice);
    this.#onChange();
  }

  stop(): void {
    this.#jobs.stop();
  }

  close(): void {
    this.#channel.close();
  }

  #planFor({ agent }: WorldSource, plays: boolean): Plan {
    const failure = this.#stepping?.failure;
    const {
      scenario,
      seed = 0,
      actions = [],
    } = failure?.case ?? { scenario: this.outline.scenario };
    const plan = planOf(scenario, failure ? seed : null);
    // An agent sets off by itself only from the end of a run, so a length of 1 holds it back.
    if (agent) return { ...plan, agents: [agent.entry], length: plays ? 0 : 1 };
    const step = failure?.expected ? Math.max(failure.step - 1, 0) : 0;
    return { ...plan, actions, step, length: Math.max(step, actions.length) };
  }

  #point(faults: readonly Remark[], advice: readonly Remark[]): void {
    const all = [
      ...faults.map((remark: Remark): Problem => ({ ...remark, severity: "error" })),
      ...advice.map((remark: Remark): Problem => ({ ...remark, severity: "warning" })),
    ];
    const keyed = all.map((each: Problem): [string, Problem] => [
      `${each.line} ${each.text}`,
      each,
    ]);
    this.problems = [...new Map(keyed).values()];
  }

  /** A new job ends the one before it, whose answer would be about older code. */
  async #work(kind: "run" | "check", job: () => Promise<void>): Promise<void> {
    if (this.busy) this.stop();
    const turn = ++this.#turns;
    this.busy = kind;
    this.#onChange();
    try {
      await job();
    } catch (error) {
      if (!(error instanceof Stopped)) this.notice = messageOf(error);
    }
    if (turn === this.#turns) this.busy = null;
    this.#onChange();
  }
}

/** The first line at which each class threw, and then the other marks' remarks. */
function faultsIn({ marks }: Report): Remark[] {
  const thrown = ({ rules }: Mark): Remark[] =>
    rules
      .flatMap(({ failure }: RuleResult): readonly Remark[] => failure?.problems ?? [])
      .filter(({ line }: Remark): boolean => line !== null)
      .slice(0, 1);
  return [
    ...marks.flatMap(thrown),
    ...marks.flatMap((mark: Mark): readonly Remark[] => mark.remarks),
  ];
}
