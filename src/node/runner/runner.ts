/** The runner that serves users' agents, sweeps and the grader: a child process that can be killed. */
import type { Answer, AskOptions, Runner } from "../../lab/runner.ts";
import { Child, type Confinement, type Result } from "./child.ts";

export const STARTUP_MS = 30_000;

export interface RunnerOptions extends Confinement {
  /** The built file that calls `serve`: `builtFile("x.js")`. */
  readonly entry: string;
  /** Handed to the entry's `prepare` at each start. */
  readonly setup?: unknown;
  /** The limit on starting Node and on `prepare`, together. */
  readonly startupMs?: number;
  /** For code that keeps state between requests: once it has died, each request gets the cause. */
  readonly oneLife?: boolean;
  /** The most characters of output that one answer carries. */
  readonly maxOutput?: number;
  /** Hears all output as it comes. */
  readonly onOutput?: (text: string) => void;
}

/** The process starts at the first request, and again at the first after it was killed. */
export class ProcessRunner<Request, Reply, Note = never> implements Runner<Request, Reply, Note> {
  readonly #options: RunnerOptions;
  #child: Child | null = null;
  #output: string = "";
  #queue: Promise<unknown> = Promise.resolve();
  #closed: boolean = false;

  constructor(options: RunnerOptions) {
    this.#options = options;
  }

  get running(): boolean {
    return this.#child?.alive ?? false;
  }

  ask(request: Request, options: AskOptions<Note>): Promise<Answer<Reply>> {
    const answer = this.#queue.then((): Promise<Answer<Reply>> => this.#serve(request, options));
    this.#queue = answer;
    return answer;
  }

  /** Kills the process, so that the next request meets a fresh one. */
  async reset(): Promise<void> {
    const child = this.#child;
    this.#child = null;
    child?.kill();
    await child?.ended;
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.reset();
  }

  async #serve(request: Request, options: AskOptions<Note>): Promise<Answer<Reply>> {
    if (this.#closed) return this.#answer({ kind: "exit", message: "was stopped" }, true);
    let child = this.#child;
    if (child === null || !(child.alive || this.#options.oneLife)) {
      const { entry, setup, startupMs = STARTUP_MS } = this.#options;
      child = this.#child = new Child(entry, this.#options, (text: string): void =>
        this.#keep(text),
      );
      const started = await child.send(setup, { limitMs: startupMs });
      if ("kind" in started) {
        await this.reset();
        return this.#answer(started, true);
      }
    }
    return this.#answer(await child.send(request, options), false);
  }

  #keep(text: string): void {
    const { maxOutput = 10_000, onOutput } = this.#options;
    this.#output += text.slice(0, maxOutput - this.#output.length);
    onOutput?.(text);
  }

  #answer(result: Result, starting: boolean): Answer<Reply> {
    const output = this.#output;
    this.#output = "";
    if ("kind" in result) return { ok: false, fault: { ...result, starting }, output };
    return { ok: true, reply: result.reply as Reply, output };
  }
}
