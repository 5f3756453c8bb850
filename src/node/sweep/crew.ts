/** A sweep's worker processes. A run that hangs or kills its worker becomes a row with an error. */
import { AgentFault } from "../../engine/episode.ts";
import { InputError } from "../../engine/errors.ts";
import { groupCount, runCount, runInRow } from "../../lab/design.ts";
import { type Answer, type Fault, tooSlow } from "../../lab/runner.ts";
import { schedule, type Worker } from "../../lab/schedule.ts";
import { errorRow } from "../../lab/trial.ts";
import { isModulePath } from "../agents/naming.ts";
import { showPrints } from "../agents/prints.ts";
import { describeLoading } from "../agents/remote.ts";
import { builtFile } from "../package.ts";
import { ProcessRunner, STARTUP_MS } from "../runner/runner.ts";
import type { Digests } from "./fingerprint.ts";
import { type Job, type Note, PULSE_MS, type Request, type Survey, type Suspect } from "./job.ts";
import { Pacer } from "./pacer.ts";
import { RowFormat } from "./rows.ts";

type Member = ProcessRunner<Request, unknown, Note>;

const NO_LIMIT = Number.POSITIVE_INFINITY;
/** How many seeds are tried in a group whose runs fail, to learn the names of its metrics. */
const PROBE_SEEDS = 20;
/** After this many probes have had to be killed, each group gets just one try. */
const PROBE_KILLS = 3;

export class Crew {
  readonly #job: Job;
  readonly #members: Member[];
  /** Rows whose worker died once for no known fault of theirs. */
  readonly #retried: Set<number> = new Set();
  readonly #pacer: Pacer = new Pacer();
  #kills: number = 0;

  /** A worker's process starts when it first gets work. */
  constructor(job: Job, workers: number) {
    this.#job = job;
    const options = {
      entry: builtFile("sweep.js"),
      setup: job,
      // Many workers that start at once on a shared disk can be slow through no fault of the user's.
      startupMs: job.limits.startupMs + (hasUsersModules(job) ? 0 : STARTUP_MS),
      memoryMb: job.limits.memoryMb,
      onOutput: showPrints,
    };
    this.#members = Array.from({ length: workers }, (): Member => new ProcessRunner(options));
  }

  /** Loads the code, and starts a run of each group. Whatever is wrong with either shows now. */
  async survey(hasReview: boolean): Promise<Survey> {
    const [loaded] = await Promise.all(
      // A second worker starts meanwhile, on a core that would be idle.
      this.#members
        .slice(0, 2)
        .map(
          (member: Member): Promise<Answer<unknown>> =>
            member.ask({ type: "code" }, { limitMs: NO_LIMIT }),
        ),
    );
    if (!loaded.ok) throw loadingError(loaded.fault);
    const metrics = new Set<string>();
    for (let group = 0; group < groupCount(this.#job.experiment); group++) {
      for (const name of await this.#probe(group, false)) metrics.add(name);
    }
    if (hasReview) for (const name of await this.#probe(0, true)) metrics.add(name);
    return { code: loaded.reply as Digests, metrics: [...metrics] };
  }

  /** Runs the shard from row `first` to its end, and delivers the lines in order. */
  async run(
    first: number,
    survey: Survey,
    deliver: (lines: readonly string[]) => void,
  ): Promise<void> {
    const { experiment, shard } = this.#job;
    const workers = this.#members.map(
      (member: Member): Worker =>
        (row: number, count: number): Promise<string[]> =>
          this.#runBatch(member, row, this.#retried.has(row) ? 1 : count, survey),
    );
    await schedule(workers, { first, end: runCount(experiment, shard) }, deliver);
    await Promise.all(this.#members.map(dismiss));
  }

  async close(): Promise<void> {
    await Promise.all(this.#members.map((member: Member): Promise<void> => member.close()));
  }

  async #probe(group: number, play: boolean): Promise<readonly string[]> {
    const { experiment, limits } = this.#job;
    const limitMs = hasUsersModules(this.#job) ? Math.max(limits.stepMs, 1000) : NO_LIMIT;
    for (let tries = 0; tries < Math.min(experiment.seeds, PROBE_SEEDS); tries++) {
      const seed = experiment.firstSeed + tries;
      const answer = await this.#members[0].ask({ type: "probe", group, seed, play }, { limitMs });
      if (answer.ok && (!play || (answer.reply as string[]).length > 0))
        return answer.reply as string[];
      if (answer.ok || answer.fault.kind === "threw") continue;
      if (answer.fault.starting || answer.fault.kind === "input") throw loadingError(answer.fault);
      if (++this.#kills >= PROBE_KILLS) break;
    }
    return [];
  }

  async #runBatch(member: Member, first: number, count: number, survey: Survey): Promise<string[]> {
    const { experiment, shard, limits } = this.#job;
    const allowed = { agent: limits.decisionMs, world: limits.stepMs, nobody: NO_LIMIT };
    const lines: string[] = [];
    let suspect = "nobody" as Suspect;
    const onNote = (note: Note): number => {
      suspect = note[0];
      this.#pacer.heard();
      for (let at = 1; at < note.length; at++) lines.push(note[at]);
      return allowed[suspect] + 2 * PULSE_MS;
    };
    const request = { type: "rows", first, count, survey } as const;
    const answer = await member.ask(request, { limitMs: NO_LIMIT, onNote });
    if (answer.ok) return lines.concat(answer.reply as string[]);

    const { fault } = answer;
    const row = first + lines.length;
    if (fault.kind === "input" || fault.kind === "threw") throw loadingError(fault);
    // A signal may be a cancelled job's or an administrator's. Only a second time proves it the run's.
    const unclear = suspect === "nobody" || fault.message.startsWith("was killed");
    if (unclear && !(row === first && this.#retried.delete(row))) {
      this.#retried.add(row);
      return lines;
    }
    if (fault.starting) throw loadingError(fault);
    const cause = fault.kind === "timeout" ? tooSlow(allowed[suspect]) : fault.message;
    const error = `the ${suspect === "nobody" ? "run" : suspect} ${cause}`;
    const format = new RowFormat(experiment, survey.metrics);
    return [...lines, format.write(runInRow(shard, row), errorRow(error))];
  }
}

/** Lets a worker's programs hear their last `end`, and finds any answer that they had too many. */
async function dismiss(member: Member): Promise<void> {
  if (!member.running) return;
  const answer = await member.ask({ type: "close" }, { limitMs: STARTUP_MS });
  if (!answer.ok && answer.fault.kind === "threw")
    throw new AgentFault(
      `answers may have been taken for the wrong turns: ${answer.fault.message}`,
    );
}

function hasUsersModules({ experiment: { world, code, agents, opponents } }: Job): boolean {
  return [world, ...code, ...agents, ...opponents].some(isModulePath);
}

function loadingError(fault: Fault): InputError {
  return new InputError(describeLoading("the experiment's code", fault));
}
