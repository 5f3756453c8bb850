/** `gridlings check`: the contract test, for an author who has no test runner. */

import type { Command } from "commander";
import { ContractBreach, checkWorld } from "../engine/contract.ts";
import { placeOf } from "../engine/loader.ts";
import { integer } from "../engine/shape.ts";
import { plural } from "../engine/text.ts";
import { command, option } from "./options.ts";
import { print } from "./terminal/paint.ts";
import { readWorldArguments } from "./world-arguments.ts";

interface Options {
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
  const { world, scenarios, options } = await readWorldArguments<Options>(define, args);
  try {
    checkWorld(world, { params: scenarios[0], runs: options.runs, steps: options.steps });
    print([`${world.name} keeps the contract in ${plural(options.runs, "run")}.`]);
  } catch (error) {
    if (!(error instanceof ContractBreach) || placeOf(error)) throw error;
    print([`The contract is broken by ${error.message}`]);
    process.exitCode = 1;
  }
}
