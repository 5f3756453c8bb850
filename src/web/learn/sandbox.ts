/** The browser's counterpart of the grader's child process: a worker that can be ended. */
import type { Reply, Request, Setup } from "../../classroom/sandbox/protocol.ts";
import { messageOf } from "../../engine/errors.ts";
import {
  type Answer,
  type AskOptions,
  type Fault,
  type Runner,
  tooSlow,
} from "../../lab/runner.ts";
import { Jobs, Stopped } from "../worker/jobs.ts";
import type * as SandboxJobs from "./sandbox.jobs.ts";

export class WorkerSandbox implements Runner<Request, Reply> {
  readonly #jobs: Jobs<typeof SandboxJobs> = new Jobs("sandbox");
  readonly #setup: Setup;
  #isStarted: boolean = false;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  async ask(request: Request, { limitMs }: AskOptions): Promise<Answer<Reply>> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      if (!this.#isStarted) await this.#jobs.call("start", this.#setup);
      this.#isStarted = true;
      timer = setTimeout((): void => this.#jobs.stop(new Stopped(tooSlow(limitMs))), limitMs);
      const reply = await this.#jobs.call("ask", JSON.stringify(request));
      return { ok: true, reply: JSON.parse(reply), output: "" };
    } catch (error) {
      const kind = error instanceof Stopped ? "timeout" : "threw";
      const fault: Fault = { kind, message: messageOf(error), starting: !this.#isStarted };
      await this.close();
      return { ok: false, fault, output: "" };
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    this.#isStarted = false;
    this.#jobs.stop();
  }
}
