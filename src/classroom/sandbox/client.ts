/** The grader's side of the sandbox. Whatever the student's code does, a request gets a sound reply. */
import { InputError } from "../../engine/errors.ts";
import { type Shape, unknown } from "../../engine/shape.ts";
import type { Fault, Runner } from "../../lab/runner.ts";
import { type OpenSandbox, REPLY, type Reply, type Request, type Setup } from "./protocol.ts";

/** The sandbox stops a slow loop by itself. This much later, whatever still runs is killed. */
const GRACE_MS = 250;

export interface Checked<T> extends Reply {
  readonly value: T | null;
}

export class SandboxClient {
  readonly #open: () => Runner<Request, Reply>;
  #runner: Runner<Request, Reply>;
  readonly #limitMs: number;

  constructor(open: OpenSandbox, setup: Setup) {
    this.#open = (): Runner<Request, Reply> => open(setup);
    this.#runner = this.#open();
    this.#limitMs = setup.limitMs + GRACE_MS;
  }

  async ask<T>(request: Request, form: Shape<T> = unknown() as Shape<T>): Promise<Checked<T>> {
    const answer = await this.#runner.ask(request, { limitMs: this.#limitMs });
    if (!answer.ok) return stopped(describe(answer.fault));
    try {
      const reply = REPLY.read(answer.reply, []);
      const isVoid = reply.mishap !== null && request.type !== "trace";
      return { ...reply, value: isVoid ? null : form.read(reply.value, []) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await this.restart();
      return stopped("the code left the run in a state that could not be read");
    }
  }

  /** The next request meets a new sandbox, with nothing that the code did to the old one. */
  async restart(): Promise<void> {
    await this.close();
    this.#runner = this.#open();
  }

  close(): Promise<void> {
    return this.#runner.close();
  }
}

function describe({ kind, message, starting }: Fault): string {
  // No line of the student's has run by then, so it must not become a mark.
  if (starting && (kind === "input" || kind === "threw"))
    throw new InputError(`the assignment could not be set up: ${message}`);
  if (starting) throw Object.assign(new Error(`the sandbox ${message}`), { code: "ESANDBOX" });
  return kind === "input" || kind === "threw" ? message : `the code ${message}`;
}

function stopped(text: string): Checked<never> {
  return { value: null, mishap: { line: null, text, costly: true }, calls: [], prints: "" };
}
