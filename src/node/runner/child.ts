/** One life of a runner's child process. */
import type { ChildProcess } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { type AskOptions, type Fault, tooSlow } from "../../lab/runner.ts";
import { builtFile, packageRoot } from "../package.ts";
import { Deadline } from "./deadline.ts";
import { LineReader } from "./lines.ts";
import { describeExit, killTree, spawnTied } from "./processes.ts";
import { CHANNEL, type Message } from "./serve.ts";

const MAX_MESSAGE_LENGTH = 32 * 1024 * 1024;
/** What Node takes beside its heap. */
const OVERHEAD_MB = 96;
const OUT_OF_MEMORY = "ran out of memory";

export interface Confinement {
  /** Caps the heap, and on Linux the whole process, at a little more. */
  readonly memoryMb?: number;
  /** An empty environment, and Node's permission model: it can read the build, but not write, start anything or use the network. */
  readonly confined?: boolean;
  /** Whom it runs as. Only root can choose. */
  readonly user?: { readonly uid: number; readonly gid: number };
}

export type Failure = Omit<Fault, "starting">;
export type Result = { readonly reply: unknown } | Failure;

export class Child {
  /** Settles once the process is gone and all its output has been read. */
  readonly ended: Promise<void>;
  readonly #process: ChildProcess;
  readonly #deadline: Deadline;
  #limitMs: number = 0;
  #onNote: AskOptions<never>["onNote"];
  #settle: ((result: Result) => void) | null = null;
  #failure: Failure | null = null;
  #lastWords: string = "";

  constructor(entry: string, confinement: Confinement, onOutput: (text: string) => void) {
    const { memoryMb, confined, user } = confinement;
    this.#process = spawnTied(process.execPath, [...flagsFor(confinement), entry], {
      stdio: ["pipe", "pipe", "pipe", "pipe"],
      env: confined ? {} : process.env,
      ...user,
    });
    this.#deadline = new Deadline(
      (): void => this.kill({ kind: "timeout", message: tooSlow(this.#limitMs) }),
      memoryMb && process.platform === "linux" ? (): void => this.#weigh(memoryMb) : undefined,
    );
    this.#listen(onOutput);
    const { promise, resolve } = Promise.withResolvers<void>();
    this.ended = promise;
    this.#process.on("close", (status: number | null, signal: string | null): void => {
      this.#deadline.dispose();
      this.#failure ??= /out of memory|Fatal JavaScript invalid/.test(this.#lastWords)
        ? { kind: "memory", message: OUT_OF_MEMORY }
        : { kind: "exit", message: describeExit(status, signal) };
      this.#finish(this.#failure);
      resolve();
    });
  }

  get alive(): boolean {
    return this.#failure === null;
  }

  send(value: unknown, { limitMs, onNote }: AskOptions<never>): Promise<Result> {
    if (this.#failure !== null) return Promise.resolve(this.#failure);
    const { promise, resolve } = Promise.withResolvers<Result>();
    this.#settle = resolve;
    this.#onNote = onNote;
    this.#allow(limitMs);
    this.#process.stdin?.write(`${JSON.stringify([value])}\n`);
    return promise;
  }

  /** A request that is under way gets `failure` as its result. */
  kill(failure: Failure = { kind: "exit", message: "was stopped" }): void {
    this.#failure ??= failure;
    killTree(this.#process);
  }

  #listen(onOutput: (text: string) => void): void {
    const { stdout, stderr, stdio } = this.#process;
    this.#process.on("error", (error: Error): void =>
      this.kill({ kind: "exit", message: `could not be started: ${error.message}` }),
    );
    stdout?.setEncoding("utf8").on("data", onOutput);
    stderr?.setEncoding("utf8").on("data", (text: string): void => {
      this.#lastWords = (this.#lastWords + text).slice(-8192);
      onOutput(text);
    });
    const reader = new LineReader(MAX_MESSAGE_LENGTH);
    (stdio[CHANNEL] as Readable).setEncoding("utf8").on("data", (text: string): void => {
      const lines = reader.take(text);
      if (lines === null) this.kill({ kind: "garbled", message: "sent too large an answer" });
      for (const line of lines ?? []) if (this.alive) this.#hear(parseMessage(line));
    });
  }

  #hear([type, value]: Message | readonly []): void {
    if (type === "reply") this.#finish({ reply: value });
    else if (type === "note") this.#allow(this.#onNote?.(value as never));
    else if (type === "input" || type === "threw")
      this.#finish({ kind: type, message: `${value}` });
    else if (type === "crash") this.kill({ kind: "exit", message: `crashed: ${value}` });
    else this.kill({ kind: "garbled", message: "wrote on the runner's own channel" });
  }

  #allow(limitMs: number | undefined): void {
    if (limitMs === undefined) return;
    this.#limitMs = limitMs;
    this.#deadline.set(limitMs);
  }

  #finish(result: Result): void {
    this.#deadline.clear();
    // Prints come by other pipes, which are read later in this turn of the event loop.
    if (this.#settle) setImmediate(this.#settle, result);
    this.#settle = null;
    this.#onNote = undefined;
  }

  // The heap's own limit does not count buffers and typed arrays.
  #weigh(memoryMb: number): void {
    if (residentMb(this.#process.pid) > memoryMb + OVERHEAD_MB)
      this.kill({ kind: "memory", message: OUT_OF_MEMORY });
  }
}

function flagsFor({ memoryMb, confined }: Confinement): string[] {
  const flags = memoryMb ? [`--max-old-space-size=${memoryMb}`] : [];
  if (!confined) return flags;
  return [
    ...flags,
    "--permission",
    `--allow-fs-read=${builtFile("*")}`,
    `--allow-fs-read=${join(packageRoot(), "package.json")}`,
  ];
}

function parseMessage(line: string): Message | readonly [] {
  try {
    const [type, value] = JSON.parse(line);
    return [type, type === "reply" || type === "note" || typeof value === "string" ? value : ""];
  } catch {
    return [];
  }
}

function residentMb(pid: number | undefined): number {
  try {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
  } catch {
    return 0;
  }
}
