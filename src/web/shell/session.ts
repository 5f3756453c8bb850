import type { Hint } from "../../engine/agent.ts";
import { messageOf } from "../../engine/errors.ts";
import type { Params } from "../../engine/params.ts";
import { MAX_RECORDED_STEPS } from "../../engine/recording.ts";
import type { TextFile } from "../ui/files.tsx";
import type { Message } from "../ui/notice.tsx";
import type { Frame, Opened, Plan, Seating, WorldSource } from "../worker/frames.ts";
import { type ArgumentsOf, type ResultOf, Stopped } from "../worker/jobs.ts";
import { planOf } from "../worker/plan.ts";
import type * as RunJobs from "../worker/run.jobs.ts";
import { Connection } from "./connection.ts";
import { Player } from "./player.ts";

type Jobs = typeof RunJobs;
type FrameJob = "seek" | "skip" | "advance" | "act" | "seat";

/** How long a computer player waits before it answers a person, so that its move can be seen. */
const REPLY_MS = 350;

/**
 * One world in the page: what is on show, and all that a person can do with it. Commands run in
 * order. One that fails sets `notice`, leaves the run as it was, and resolves to false.
 */
export class Session {
  /** `null` until the first run has opened. */
  opened: Opened | null = null;
  agents: Seating = [];
  /** Advice for the frame on show, once it has been asked for. */
  hint: Hint | null = null;
  notice: Message | null = null;
  /** Whether each step of watched agents comes with its hint, for the board to draw as what they knew. */
  hintsWhileWatching: boolean = false;
  /** Whether the view opens files in the world's own format, and the latest such file. */
  viewReadsPuzzles: boolean = false;
  puzzleFile: TextFile | null = null;
  /** The latest words for a screen reader. */
  announcement: Message | null = null;
  /** Plays a simulation, or a game's agents and undone steps. */
  readonly player: Player;
  connection: Connection;
  /** Counts the stops, so that a sequence of commands can tell that it was cut short. */
  stops: number = 0;
  /** Whether the step on show is only near the one that a slider is on. */
  isGlancing: boolean = false;
  readonly #onChange: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  #sought: number = 0;

  constructor(source: WorldSource, onChange: () => void) {
    this.#onChange = onChange;
    this.connection = new Connection(source, onChange);
    this.player = new Player((steps: number): Promise<boolean> => this.#playOn(steps), onChange);
  }

  /** The run on show. */
  get plan(): Plan {
    if (this.opened === null) return planOf();
    const { run, frame } = this.opened;
    const { step, length } = frame;
    const plan = {
      seed: run.seed,
      typed: run.typed,
      actions: [],
      step,
      length,
      agents: this.agents,
    };
    return frame.type === "game" ? { ...plan, actions: frame.history, helped: frame.helped } : plan;
  }

  /** Whether the game waits for a person's action. */
  get canAct(): boolean {
    const frame = this.opened?.frame;
    return frame?.type === "game" && frame.outcome === null && !this.agents[frame.turn];
  }

  /** Whether agents fill every seat. */
  get watching(): boolean {
    return this.agents.length > 0 && this.agents.every(Boolean);
  }

  /** Whether playing would take a step. */
  get canPlay(): boolean {
    if (this.opened === null) return false;
    const { frame, world } = this.opened;
    if (frame.step < frame.length) return true;
    const limit = this.watching ? world.stepLimit : MAX_RECORDED_STEPS;
    return frame.outcome === null && !this.canAct && frame.step < limit;
  }

  /** Starts a new run with just these parameters. Without a seed, one is drawn. */
  start(params: Params, seed: number | null = null): Promise<boolean> {
    return this.open({ ...planOf(params, seed), agents: this.agents });
  }

  /** Goes to the run of a plan. `where` opens the message if that fails. */
  open(plan: Plan, where: string = ""): Promise<boolean> {
    this.player.pause();
    return this.#attempt(async (): Promise<void> => {
      this.opened = await this.connection.open(plan);
      this.#setAgents(plan.agents);
      await this.#show(this.opened.frame);
      if (this.opened.frame.type === "game" && plan.step === plan.length) this.#reply();
    }, where);
  }

  /** Takes up other code, keeping the seed and the parameters if it accepts them. */
  async changeSource(source: WorldSource, params?: Params): Promise<boolean> {
    const { seed, typed, agents } = this.plan;
    const { timeLimitMs } = this.connection;
    this.stop();
    this.connection = Object.assign(new Connection(source, this.#onChange), { timeLimitMs });
    const fresh = planOf(params, seed);
    const stops = this.stops;
    if (params === undefined && (await this.open({ ...fresh, typed, agents }))) return true;
    const isWorthTrying = params !== undefined || Object.keys(typed).length > 0;
    return isWorthTrying && stops === this.stops && this.open(fresh);
  }

  /** Takes a person's action, or any words that the world can read as one. */
  act(words: string): Promise<boolean> {
    this.player.pause();
    return this.#attempt(async (): Promise<void> => {
      if (this.opened?.frame.outcome === null && !this.canAct) {
        this.#reply();
        throw new Error("It is the computer's turn.");
      }
      await this.#show(await this.#ask("act", words));
      this.#reply();
    });
  }

  undo(): Promise<boolean> {
    return this.#move("skip", -1);
  }

  /** Takes again what was undone. In a simulation, takes the next step. */
  async redo(): Promise<boolean> {
    const isDone = await this.#move("skip", 1);
    const frame = this.opened?.frame;
    if (frame?.type === "game" && frame.step === frame.length && !this.watching) this.#reply();
    return isDone;
  }

  /** Has the agent whose turn it is take one step. */
  step(): Promise<boolean> {
    return this.#move("advance", 1);
  }

  /** Shows a step. While a slider is dragged, only its latest place is sought, and roughly. */
  seek(step: number, job: "seek" | "glance" = "seek"): Promise<boolean> {
    this.player.pause();
    this.#sought = step;
    return this.#attempt(async (): Promise<void> => {
      if (this.#sought !== step) return;
      await this.#show(await this.#ask(job, step));
      this.isGlancing = job === "glance";
    });
  }

  /** Gives the seats to agents or people. Agents play on from the step on show. */
  seat(agents: Seating): Promise<boolean> {
    this.player.pause();
    return this.#attempt(async (): Promise<void> => {
      const frame = await this.#ask("seat", agents);
      this.#setAgents(agents);
      await this.#show(frame);
      this.#reply();
    });
  }

  askHint(): Promise<boolean> {
    return this.#attempt(async (): Promise<void> => {
      this.hint = await this.#ask("hint");
      if (this.hint === null && this.canAct) this.tell("This game gives no hints.");
      else if (this.canAct) this.announce(`Hint: ${this.hint?.reasons.join(" ")}`);
    });
  }

  /** Does any job of the run's worker in its turn. Resolves to `undefined` if it fails. */
  async request<Name extends keyof Jobs>(
    job: Name,
    ...args: ArgumentsOf<Jobs[Name]>
  ): Promise<ResultOf<Jobs[Name]> | undefined> {
    let result: ResultOf<Jobs[Name]> | undefined;
    await this.#attempt(async (): Promise<void> => {
      result = await this.#ask(job, ...args);
    });
    return result;
  }

  /** Ends whatever the worker is doing, and drops the commands that wait. */
  stop(): void {
    this.stops++;
    this.player.pause();
    this.connection.stop();
  }

  /** Hands a file to a view that reads puzzles. */
  offer(file: TextFile): void {
    this.puzzleFile = file;
    this.tell(null);
  }

  /** Shows a message beside the board. `null` takes it away. */
  tell(text: string | null, kind: Message["kind"] = "info"): void {
    this.notice = text === null ? null : { text, kind };
    this.#onChange();
  }

  /** Says something to a screen reader alone. */
  announce(text: string): void {
    this.announcement = { text, kind: "info" };
    this.#onChange();
  }

  #move<Name extends FrameJob>(job: Name, ...args: ArgumentsOf<Jobs[Name]>): Promise<boolean> {
    this.player.pause();
    return this.#attempt((): Promise<void> => this.#fetch(job, ...args));
  }

  async #playOn(steps: number): Promise<boolean> {
    const advance = async (): Promise<void> => {
      if (this.player.playing) await this.#fetch("advance", steps);
    };
    return (await this.#attempt(advance)) && this.canPlay;
  }

  async #fetch<Name extends FrameJob>(job: Name, ...args: ArgumentsOf<Jobs[Name]>): Promise<void> {
    try {
      await this.#show((await this.#ask(job, ...args)) as Frame);
    } catch (error) {
      // The rules may have thrown some steps on, and the last good one is the one to look at.
      if (this.connection.isOpen) await this.#show(await this.#ask("show"));
      throw error;
    }
  }

  #reply(): void {
    const frame = this.opened?.frame;
    if (frame && frame.step === frame.length && this.canPlay) this.player.play(REPLY_MS);
  }

  #setAgents(agents: Seating): void {
    const seats = this.opened?.run.seats ?? [];
    this.agents = seats.map((_: string, seat: number): string | null => agents[seat] ?? null);
  }

  async #show(frame: Frame): Promise<void> {
    // Fetched first, so that what the board draws of it does not blink at each step.
    const isExplained = this.hintsWhileWatching && this.watching;
    this.hint = isExplained ? await this.#ask("hint") : null;
    this.opened &&= { ...this.opened, frame };
    this.isGlancing = false;
    if (!this.player.playing) this.notice = null;
  }

  #ask<Name extends keyof Jobs>(
    job: Name,
    ...args: ArgumentsOf<Jobs[Name]>
  ): Promise<ResultOf<Jobs[Name]>> {
    return this.connection.ask((): Plan => this.plan, job, ...args);
  }

  #attempt(command: () => Promise<void>, where: string = ""): Promise<boolean> {
    const stops = this.stops;
    const done = this.#queue.then(async (): Promise<boolean> => {
      if (stops !== this.stops) return false;
      try {
        await command();
        return true;
      } catch (error) {
        if (!(error instanceof Stopped))
          this.notice = { text: where + messageOf(error), kind: "error" };
        return false;
      } finally {
        this.#onChange();
      }
    });
    this.#queue = done;
    return done;
  }
}
