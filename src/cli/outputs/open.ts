import { resolve } from "node:path";
import { InputError } from "../../engine/errors.ts";
import type { Run } from "../../engine/run.ts";
import { checkFree } from "../../node/files.ts";
import type { LoadedWorld } from "../../node/modules.ts";
import type { Output } from "./output.ts";
import { RecordingFile } from "./recording-file.ts";

export interface OutputOptions {
  readonly record?: string;
  readonly csv?: string;
  readonly gif?: string;
  readonly force?: boolean;
}

/** All the files that the flags ask for, as one output. They are opened now, so that a bad path wastes no run. */
export async function openOutputs(
  { world, code }: LoadedWorld,
  options: OutputOptions,
): Promise<Output> {
  const { record, csv, gif, force = false } = options;
  if (gif !== undefined && world.type === "game") {
    throw new InputError(`--gif draws simulations, and ${world.name} is a game: try --record`);
  }
  const paths = [record, csv, gif].filter(
    (path: string | undefined): path is string => path !== undefined,
  );
  if (new Set(paths.map((path: string): string => resolve(path))).size < paths.length) {
    throw new InputError("--record, --csv and --gif each need a file of their own");
  }
  if (!force) paths.forEach(checkFree);
  const outputs: Output[] = [];
  if (record !== undefined) outputs.push(new RecordingFile(record, code, force));
  if (csv !== undefined) outputs.push(new (await import("./csv-file.ts")).CsvFile(csv, force));
  if (gif !== undefined) outputs.push(new (await import("./gif-file.ts")).GifFile(gif, force));
  return {
    follow(run: Run): void {
      for (const output of outputs) output.follow(run);
    },
    finish(): void {
      for (const output of outputs) output.finish();
    },
  };
}
