/** The flags that `sweep`, `compare` and `merge` share. */
import { availableParallelism } from "node:os";
import { Option } from "commander";
import { integer, number } from "../../engine/shape.ts";
import type { World } from "../../engine/world.ts";
import { limitsOf } from "../../node/agents/naming.ts";
import type { Limits } from "../../node/sweep/job.ts";
import { agentTimeoutOption, forceOption, option, startupTimeoutOption } from "../options.ts";

const STEP_SECONDS = 10;
const MEMORY_MB = 2048;

export interface ResultOptions {
  readonly out?: string;
  readonly json?: boolean;
  readonly plot?: string;
  readonly metric?: string;
  readonly force?: boolean;
}

export interface WorkOptions {
  readonly workers: number;
  readonly fresh?: boolean;
  readonly agentTimeout?: number;
  readonly startupTimeout?: number;
  readonly stepTimeout?: number;
  readonly memory: number;
}

export function resultOptions(): Option[] {
  return [
    new Option("--json", "print the summary as JSON"),
    new Option("--plot <file.svg>", "draw the summary, with its intervals"),
    new Option("--metric <name>", "compare and plot by this metric"),
    forceOption(),
  ];
}

export function workOptions(): Option[] {
  const stepHelp = `the limit on one step of your own world or classes (default: ${STEP_SECONDS})`;
  return [
    new Option("--fresh", "start again, replacing what --out holds"),
    option("--workers <n>", integer(1, 1024), "how many runs at once").default(
      availableParallelism(),
      "all cores",
    ),
    agentTimeoutOption(),
    startupTimeoutOption(),
    option("--step-timeout <seconds>", number(0.001, 86_400), stepHelp),
    option("--memory <MB>", integer(32, 1_000_000), "the limit for each worker").default(MEMORY_MB),
  ];
}

export function limitsFrom(options: WorkOptions, world: World): Limits {
  const { agentTimeout, startupTimeout, stepTimeout, memory } = options;
  // A simulation's agents decide inside its step.
  const usual = (world.type === "simulation" && agentTimeout) || STEP_SECONDS;
  return {
    ...limitsOf({ timeoutSeconds: agentTimeout, startupSeconds: startupTimeout }),
    stepMs: (stepTimeout ?? usual) * 1000,
    memoryMb: memory,
  };
}
