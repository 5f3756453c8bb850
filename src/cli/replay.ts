/** `gridlings replay`: runs a recording again, and checks each step against its checksum. */
import { Option } from "commander";
import { InputError } from "../engine/errors.ts";
import { located } from "../engine/json.ts";
import { type Recording, readRecording, replay } from "../engine/recording.ts";
import type { Run } from "../engine/run.ts";
import { listOf, plural, quote } from "../engine/text.ts";
import { readText } from "../node/files.ts";
import { type LoadedWorld, loadWorld } from "../node/modules.ts";
import { WORLDS } from "../worlds/list.ts";
import { codeOption, command, forceOption } from "./options.ts";
import { type OutputOptions, openOutputs } from "./outputs/open.ts";
import { Progress } from "./progress.ts";
import { type ReportOptions, report, reportOptions } from "./report.ts";
import { announceCode } from "./world-arguments.ts";

interface Options extends OutputOptions, ReportOptions {
  readonly world?: string;
  readonly code?: readonly string[];
}

export async function main(args: string[]): Promise<void> {
  const parser = command("replay", [
    new Option("--world <file>", "the module of your own world, if the recording is of one"),
    codeOption(),
    ...reportOptions(),
    forceOption(),
  ]).parse(args, { from: "user" });
  const [file] = parser.args;
  const options: Options = parser.opts();
  const text = readText(file);
  const recording = readRecording(text, file);
  const loaded = await worldOf(recording, file, options);
  const output = await openOutputs(loaded, options);
  const progress = new Progress("steps");
  let run: Run;
  try {
    run = replay(loaded.world, recording, (sofar: Run): void => {
      output.follow(sofar);
      progress.update(sofar.steps, sofar.steps / recording.steps);
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const path = error.path.length > 0 ? ["params", ...error.path] : [];
    throw located(new InputError(error.message, path), text, file);
  } finally {
    progress.clear();
    output.finish();
  }
  await report(run, options);
  if (!options.json)
    process.stderr.write(`The replay matches, over ${plural(run.steps, "step")}.\n`);
}

/** A recording names a world and classes, but only the user says which files may run. */
async function worldOf(
  recording: Recording,
  file: string,
  { world, code = [] }: Options,
): Promise<LoadedWorld> {
  if (world === undefined && !Object.hasOwn(WORLDS, recording.world)) {
    throw new InputError(
      `${file} is a recording of ${quote(recording.world)}, which is not built in: name its module with --world FILE`,
    );
  }
  const source = world ?? recording.world;
  const loaded = await loadWorld(source, code);
  announceCode((await loadWorld(source)).world, loaded.code, code);
  const missing = recording.code.filter((kind: string): boolean => !loaded.code.includes(kind));
  if (missing.length === 0) return loaded;
  throw new InputError(
    `${file} was recorded with your own ${listOf(missing)}: name the file with --code FILE`,
  );
}
