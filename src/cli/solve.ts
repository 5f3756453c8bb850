import { availableParallelism, totalmem } from "node:os";
import { Option } from "commander";
import { InputError } from "../engine/errors.ts";
import { choice, integer, number } from "../engine/shape.ts";
import { MAX_SIZE, MIN_SIZE } from "../worlds/rush-hour/layout.ts";
import type { Metric } from "../worlds/rush-hour/solver/search.ts";
import { DEFAULT_MAX_BYTES } from "../worlds/rush-hour/solver/solve.ts";
import { command, option } from "./options.ts";
import { Crew } from "./solve/crew.ts";
import { readBatches } from "./solve/input.ts";
import { Output } from "./solve/output.ts";

interface Options {
  readonly metric: Metric;
  readonly states?: boolean;
  readonly json?: boolean;
  readonly size?: number;
  readonly timeLimit: number;
  readonly memoryLimit?: number;
  readonly workers?: number;
}

const MEGABYTE = 1024 * 1024;
const LEAST_DEFAULT_MEGABYTES = 256;
const INTERRUPTED = 130;

const EXAMPLES = `
Examples:
  gridlings solve game0.txt
  gridlings solve ooBoooooBoooAABooooooooooooooooooooo --metric steps
  gridlings generate --count 100 | gridlings solve - --json`;

export async function main(args: string[]): Promise<void> {
  const parser = command("solve", [
    option(
      "--metric <moves|steps>",
      choice("moves", "steps"),
      "what to have the fewest of",
    ).default("moves"),
    new Option("--states", "also count the positions that can be reached"),
    new Option("--json", "print a line of JSON for each board"),
    option(
      "--size <n>",
      integer(MIN_SIZE, MAX_SIZE),
      "the board's size, for a list of cars that does not say",
    ),
    option("--time-limit <seconds>", number(0.001, 1e9), "for each board").default(120),
    option(
      "--memory-limit <MB>",
      integer(1, 1e6),
      "for each board (default: 1024, or less if the machine has little)",
    ),
    option(
      "--workers <n>",
      integer(1, 256),
      "how many boards at once (default: one for each core)",
    ),
  ]).addHelpText("after", EXAMPLES);
  const options = parser.parse(args, { from: "user" }).opts<Options>();
  if (parser.args.indexOf("-") !== parser.args.lastIndexOf("-")) {
    throw new InputError("standard input (-) can be read only once");
  }
  await solveAll(parser.args, options);
}

async function solveAll(sources: readonly string[], options: Options): Promise<void> {
  const { metric, states = false, json = false, size, timeLimit } = options;
  const workers = options.workers ?? availableParallelism();
  const memoryLimit = options.memoryLimit ?? defaultMegabytes(workers);
  const output = new Output(json);
  const orders = { metric, states, json, timeLimit, memoryLimit };
  const crew = new Crew(orders, workers, (note: string): void => output.note(note));
  // The first Ctrl-C lets each search say what it has proved. A second finds no listener, and ends the process.
  const interrupt = new AbortController();
  process.once("SIGINT", (): void => {
    crew.cancel();
    interrupt.abort();
  });
  const batchLength = (slow: boolean): number => crew.batchLength(slow);
  try {
    for await (const batch of readBatches(sources, {
      size,
      batchLength,
      signal: interrupt.signal,
    })) {
      await output.room();
      await crew.room(batch);
      if (interrupt.signal.aborted) break;
      output.add(crew.solve(batch), batch.share);
    }
    await output.finish();
  } finally {
    crew.dismiss();
  }
  if (interrupt.signal.aborted) process.exitCode = INTERRUPTED;
  else output.conclude();
}

/** All the searches together stay within half of the memory. */
function defaultMegabytes(workers: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const share = Math.min(DEFAULT_MAX_BYTES, memory / 2 / workers);
  return Math.max(Math.floor(share / MEGABYTE), LEAST_DEFAULT_MEGABYTES);
}
