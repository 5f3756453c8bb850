/** One life of a user's program, which must answer each question with one line and say nothing else. */
import type { ChildProcess } from "node:child_process";
import { AgentFault } from "../../engine/episode.ts";
import { linesOf, quote } from "../../engine/text.ts";
import { tooSlow } from "../../lab/runner.ts";
import { stayAwake } from "../runner/awake.ts";
import { Deadline } from "../runner/deadline.ts";
import { LineReader } from "../runner/lines.ts";
import { describeExit, killTree, spawnTied } from "../runner/processes.ts";
import type { AgentLimits } from "./naming.ts";
import { showPrints } from "./prints.ts";

const MAX_LINE_LENGTH = 65_536;
/** How long a program may take to end once its input has. */
const PARTING_MS = 2000;
/** A job that is cancelled has its processes killed one by one. By then our turn has come too. */
const CANCELLING_MS = 500;
const EARLY = ": it must go on reading until its input ends";
const STRAY = "it must answer each turn with one line, and print all else to standard error";

export class Conversation {
  readonly #process: ChildProcess;
  readonly #limits: AgentLimits;
  readonly #reader: LineReader = new LineReader(MAX_LINE_LENGTH);
  readonly #deadline: Deadline = new Deadline((): void => this.#fail(this.#describeSilence()));
  readonly #ended: Promise<void>;
  #waiting: PromiseWithResolvers<string> | null = null;
  #parting: boolean = false;
  #lastAnswer: string = "";
  #opening: boolean = false;
  #heardBlank: boolean = false;
  #lastWords: string = "";
  /** How many questions it has answered. */
  answers: number = 0;
  /** Once this is set the program has been killed, and every question gets it. */
  fault: AgentFault | null = null;
  /** A line that it wrote when no question was waiting for one. */
  stray: string | null = null;

  constructor(command: string, limits: AgentLimits) {
    this.#limits = limits;
    // Python holds back what it prints to a pipe, and nearly everyone forgets to flush once.
    const env = { PYTHONUNBUFFERED: "1", ...process.env };
    this.#process = spawnTied(command, [], { shell: true, env });
    this.#process.on("error", (error: Error): void =>
      this.#fail(`could not start: ${error.message}`),
    );
    this.#process.stdout?.setEncoding("utf8").on("data", (text: string): void => this.#hear(text));
    this.#process.stderr?.setEncoding("utf8").on("data", (text: string): void => {
      this.#lastWords = (this.#lastWords + text).slice(-4096);
      showPrints(text);
    });
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#ended = promise;
    this.#process.on("close", (status: number | null, signal: string | null): void => {
      this.#deadline.dispose();
      const report = (): void =>
        this.#fail(
          describeExit(status, signal) + (status === 0 ? EARLY : causeIn(this.#lastWords)),
        );
      // A shell reports a signal as a status above 128.
      if (this.fault === null && (status === null || status > 128))
        setTimeout(report, CANCELLING_MS);
      else report();
      resolve();
    });
  }

  tell(text: string): void {
    this.#process.stdin?.write(text);
  }

  /** `opening` says that this is an episode's first question. */
  ask(text: string, opening: boolean): Promise<string> {
    if (this.fault !== null) return Promise.reject(this.fault);
    this.#opening = opening;
    this.#heardBlank = false;
    this.tell(text);
    // Only its first answer shows that a program has started.
    const { decisionMs, startupMs } = this.#limits;
    this.#deadline.set(decisionMs + (this.answers === 0 ? startupMs : 0));
    stayAwake();
    this.#waiting = Promise.withResolvers();
    return this.#waiting.promise;
  }

  kill(): void {
    this.#fail("was stopped");
  }

  /** Ends the program's input, and gives it a moment to save its work. */
  async close(): Promise<void> {
    this.#parting = true;
    this.#process.stdin?.end();
    this.#deadline.set(PARTING_MS);
    await this.#ended;
  }

  #hear(text: string): void {
    const lines = this.#reader.take(text);
    if (lines === null) this.#fail(`wrote a line of more than ${MAX_LINE_LENGTH} characters`);
    // Trimming takes a byte order mark and a carriage return too.
    const said = (lines ?? []).map((line: string): string => line.trim()).filter(Boolean);
    this.#heardBlank ||= said.length === 0 && lines !== null && lines.length > 0;
    if (said.length === 0 || this.fault !== null) return;
    if (this.#parting) {
      this.stray ??= said[0];
      showPrints(`${said.join("\n")}\n`);
      return;
    }
    if (this.#waiting === null || said.length > 1) {
      const [first, second] = this.#waiting === null ? [this.#lastAnswer, said[0]] : said;
      this.stray = second;
      this.#fail(`wrote ${quote(first)} and then ${quote(second)}: ${STRAY}`);
      return;
    }
    this.#deadline.clear();
    this.answers++;
    this.#lastAnswer = said[0];
    this.#waiting.resolve(said[0]);
    this.#waiting = null;
  }

  // The words are the same whether or not it had just started, which depends on the number of workers.
  #describeSilence(): string {
    const { rest } = this.#reader;
    const slow = tooSlow(this.#limits.decisionMs);
    if (rest.trim() !== "") return `${slow}: it wrote ${quote(rest)}, but did not end the line`;
    if (this.#heardBlank) return `${slow}: it wrote only an empty line`;
    if (!this.#opening) return slow;
    return `${slow} over its first turn, apart from --startup-timeout: does it flush its output?`;
  }

  #fail(cause: string): void {
    this.fault ??= new AgentFault(`the agent ${cause}`);
    killTree(this.#process);
    this.#waiting?.reject(this.fault);
    this.#waiting = null;
  }
}

/** The line of a dying program's standard error that says why, with the place if it is Python's. */
function causeIn(lastWords: string): string {
  const lines = linesOf(lastWords).filter((line: string): boolean => /^\S/.test(line));
  const cause =
    lines.findLast((line: string): boolean => /^\S*(Error|Exception)\b/.test(line)) ?? lines.at(-1);
  const place = [...lastWords.matchAll(/File "(?:.*[\\/])?(.+)", line (\d+)/g)].at(-1);
  return `${place ? `: ${place[1]}:${place[2]}` : ""}${cause ? `: ${cause.slice(0, 200)}` : ""}`;
}
