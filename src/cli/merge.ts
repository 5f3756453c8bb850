/** `gridlings merge`: joins a sweep's shards, or summarises a finished file again. */
import { Option } from "commander";
import type { Manifest } from "../node/sweep/manifest.ts";
import { merge } from "../node/sweep/merge.ts";
import { type ResultOptions, resultOptions } from "./lab/options.ts";
import { checkPlot, showResults } from "./lab/results.ts";
import { command } from "./options.ts";

export async function main(args: string[]): Promise<void> {
  const parser = command("merge", [
    new Option("--out <file.csv>", "the joined file; without it, only the summary is printed"),
    ...resultOptions(),
  ]).parse(args, { from: "user" });
  const options = parser.opts<ResultOptions>();
  const onChecked = ({ experiment }: Manifest): void => checkPlot(experiment, options);
  await showResults(await merge(parser.args, { ...options, onChecked }), options);
}
