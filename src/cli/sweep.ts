/** `gridlings sweep`: an experiment on all cores, into a CSV file. */
import { existsSync, realpathSync } from "node:fs";
import { Option } from "commander";
import { InputError } from "../engine/errors.ts";
import { readShard, type Shard, WHOLE } from "../lab/design.ts";
import { builtInScenarios } from "../lab/trial.ts";
import { readExperiment } from "../node/sweep/experiment-file.ts";
import { conduct } from "./lab/conduct.ts";
import { type ResultOptions, resultOptions, type WorkOptions, workOptions } from "./lab/options.ts";
import { codeOption, command } from "./options.ts";

interface Options extends WorkOptions, ResultOptions {
  readonly out: string;
  readonly shard?: Shard;
  readonly code?: readonly string[];
}

const EXAMPLE = `
An experiment is a JSON file. Only "world" and "seeds" are required:
  { "world": "cave", "params": { "monster": "random" }, "vary": { "size": [4, 5, 6] },
    "agents": ["random", "best"], "seeds": 1000, "steps": 500 }
If a sweep is stopped, the same command goes on where it was.`;

export async function main(args: string[]): Promise<void> {
  const parser = command("sweep", [
    new Option("--out <file.csv>", "where the rows go, one for each run").makeOptionMandatory(),
    new Option("--shard <I/N>", "run part I of N, for merge to join").argParser(readShard),
    codeOption(),
    ...workOptions(),
    ...resultOptions(),
  ]);
  const [path] = parser.addHelpText("after", EXAMPLE).parse(args, { from: "user" }).args;
  const options = parser.opts<Options>();
  const { shard = WHOLE, out } = options;
  if (shard.count > 1 && options.plot !== undefined)
    throw new InputError("a shard has only part of the results: give --plot to gridlings merge");
  const { experiment, world, folder } = await readExperiment(path, options.code ?? []);
  if (path !== "-" && existsSync(out) && realpathSync(out) === realpathSync(path))
    throw new InputError(`${out}: it is the experiment, so --out needs another name`);
  const scenarios = builtInScenarios(
    world,
    Object.keys({ ...experiment.params, ...experiment.vary }),
  );
  await conduct({ experiment, folder, scenarios, shard }, world, options);
}
