/** `gridlings check`: the contract test, for an author who has no test runner. */

import type { Command } from "commander";
import { ContractBreach, checkWorld } from "../engine/contract.ts";
import { placeOf } from "../engine/loader.ts";
import { integer } from "../engine/shape.ts";
import { plural } from "../engine/text.ts";
import { command, option } from "./options.ts";
import { type StartOptions, startRun } from "./start.ts";
import { print } from "./terminal/paint.ts";
import { readWorldArguments } from "./world-arguments.ts";

interface Options extends StartOptions {
  readonly runs: number;
  readonly steps: number;
}

function define(): Command {
  return command("check", [
    option("--runs <n>", integer(1, 1e6), "how many seeds to try").default(10),
    option("--steps <n>", integer(1, 1e6), "the most steps in each").default(30),
  ]);
}

export async function main(args: string[]): Promise<void> {
  const given = await readWorldArguments<Options>(define, args);
  const { world, options } = given;
  // Wrong parameters are wrong input, and no breach of the contract.
  const { params } = startRun(given, false);
  try {
    checkWorld(world, { params, runs: options.runs, steps: options.steps });
    print([`${world.name} keeps the contract in ${plural(options.runs, "run")}.`]);
  } catch (error) {
    if (!(error instanceof ContractBreach) || placeOf(error)) throw error;
    print([`The contract is broken by ${error.message}`]);
    process.exitCode = 1;
  }
}
