/** The inside of a sweep's worker: the world, the agents, and the runs that it makes with them. */
import { type AgentMaker, randomAgent } from "../../engine/agent.ts";
import { InputError } from "../../engine/errors.ts";
import { filesRun } from "../../engine/loader.ts";
import { type Params, settleParams } from "../../engine/params.ts";
import { Run } from "../../engine/run.ts";
import { listOf } from "../../engine/text.ts";
import type { Game, World } from "../../engine/world.ts";
import { groupAt, groupOfRun, runInRow, seedOfRun } from "../../lab/design.ts";
import { errorRow, type Row, runTrial, type Trial, watchAgent } from "../../lab/trial.ts";
import { WORLDS } from "../../worlds/list.ts";
import { loadAgent } from "../agents/module.ts";
import { commandIn, sourceOf } from "../agents/naming.ts";
import { type OpenProgram, openProgram } from "../agents/program.ts";
import { loadWorld } from "../modules.ts";
import {
  BUILT_IN,
  changedBetween,
  type Digests,
  digestBuild,
  digestFiles,
  filesOfCommand,
} from "./fingerprint.ts";
import type { Job, Note, Survey, Suspect } from "./job.ts";
import { RowFormat } from "./rows.ts";
import { Watch } from "./watch.ts";

/** A batch ends after this long, so that rows reach the file as the sweep goes. */
const BATCH_MS = 100;

interface Setting {
  readonly group: number;
  readonly params: Params;
  readonly makers: readonly AgentMaker[];
}

export class Workshop {
  readonly #job: Job;
  readonly #world: World;
  /** Who is to blame if the rules hang. */
  readonly #author: Suspect;
  readonly #watch: Watch = new Watch();
  readonly #makers: Map<string, AgentMaker> = new Map();
  readonly #programs: OpenProgram[] = [];
  #code: Digests = {};
  #setting: Setting | null = null;
  /** The present run's place in its group, which is the same whichever worker has it. */
  #episode: number = 0;
  readonly #enterRules = (): void => this.#watch.enter(this.#author);

  static async open(job: Job): Promise<Workshop> {
    const { experiment } = job;
    const { world } = await loadWorld(experiment.world, experiment.code);
    const workshop = new Workshop(job, world);
    if (world.type === "game") {
      for (const name of new Set([...experiment.agents, ...experiment.opponents]))
        workshop.#makers.set(name, await workshop.#hire(name, world));
    }
    workshop.#code = { [BUILT_IN]: digestBuild(), ...workshop.#digestUsersCode() };
    return workshop;
  }

  private constructor(job: Job, world: World) {
    this.#job = job;
    this.#world = world;
    const { world: name, code } = job.experiment;
    this.#author =
      Object.hasOwn(WORLDS, name.toLowerCase()) && code.length === 0 ? "nobody" : "world";
  }

  get code(): Digests {
    return this.#code;
  }

  async probe(group: number, seed: number, play: boolean): Promise<string[]> {
    const trial = {
      ...this.#trial(group, seed),
      makers: [randomAgent],
      beforeRules: (): void => {},
    };
    return Object.keys(
      play ? (await runTrial(trial)).metrics : new Run(this.#world, trial).metrics(),
    );
  }

  async runRows(
    first: number,
    count: number,
    survey: Survey,
    send: (note: Note) => void,
  ): Promise<string[]> {
    const { experiment, shard } = this.#job;
    const format = new RowFormat(experiment, survey.metrics);
    const due = performance.now() + BATCH_MS;
    checkUnchanged(survey.code, this.#code);
    this.#watch.startBatch(send);
    for (let row = first; row < first + count; row++) {
      const run = runInRow(shard, row);
      this.#episode = run % experiment.seeds;
      this.#enterRules();
      let outcome = await runTrial(
        this.#trial(groupOfRun(experiment, run), seedOfRun(experiment, run)),
      );
      if (this.#programs.length > 0) outcome = await this.#checkPrograms(outcome);
      this.#watch.addLine(format.write(run, outcome));
      if (performance.now() > due) break;
    }
    return this.#watch.takeLines();
  }

  async close(): Promise<void> {
    await Promise.all(this.#programs.map((program: OpenProgram): Promise<void> => program.close()));
  }

  async #checkPrograms(outcome: Row): Promise<Row> {
    let checked = outcome;
    for (const program of this.#programs) {
      const fault = await program.settle();
      if (fault !== null) checked = errorRow(fault.message, outcome.steps);
    }
    // After an error a program starts again, from whatever its files hold by then.
    if (checked.result === "error")
      checkUnchanged(this.#code, { ...this.#code, ...this.#digestUsersCode() });
    return checked;
  }

  #trial(group: number, seed: number): Trial {
    const { experiment, scenarios } = this.#job;
    if (this.#setting?.group !== group) this.#setting = this.#settle(group);
    const { params, makers } = this.#setting;
    return {
      world: this.#world,
      params: scenarios.length > 1 ? { ...scenarios[seed % scenarios.length], ...params } : params,
      seed,
      stepLimit: experiment.steps ?? this.#world.stepLimit,
      makers,
      beforeRules: this.#enterRules,
    };
  }

  #settle(group: number): Setting {
    const world = this.#world;
    const { experiment, scenarios } = this.#job;
    const { varied, agent } = groupAt(experiment, group);
    const brain =
      world.type === "simulation" && agent !== "" ? { [`${world.agentParam}`]: agent } : {};
    const given = { ...experiment.params, ...varied, ...brain };
    const params =
      scenarios.length > 1 ? given : settleParams(world, { ...scenarios[0], ...given });
    const makers = [agent, ...experiment.opponents].map(
      (name: string): AgentMaker => this.#makers.get(name) as AgentMaker,
    );
    return { group, params, makers };
  }

  async #hire(name: string, game: Game): Promise<AgentMaker> {
    const { experiment, limits } = this.#job;
    const source = sourceOf(name, game);
    // Built-in rules take too little time between two decisions to be worth a note.
    const alone = this.#author === "nobody" && experiment.opponents.length === 0;
    if (source.type === "module") {
      const after = alone ? (): void => {} : this.#enterRules;
      return this.#watch.time(await loadAgent(source.path), limits.decisionMs, after);
    }
    if (source.type === "built-in") {
      const make = game.agents[source.name];
      return this.#author === "nobody" ? make : watchAgent(make, this.#enterRules, (): void => {});
    }
    const program = openProgram(source.command, limits, (): number => this.#episode);
    this.#programs.push(program);
    return watchAgent(program.make, (): void => this.#watch.enter("nobody"), this.#enterRules);
  }

  #digestUsersCode(): Digests {
    const { agents, opponents, watch } = this.#job.experiment;
    const scripts = [...agents, ...opponents].flatMap((name: string): string[] =>
      filesOfCommand(commandIn(name) ?? ""),
    );
    return digestFiles([...filesRun(), ...scripts, ...watch]);
  }
}

function checkUnchanged(before: Digests, now: Digests): void {
  const changed = changedBetween(before, now);
  if (changed.length > 0)
    throw new InputError(`${listOf(changed)} changed during the sweep, which stops here`);
}
