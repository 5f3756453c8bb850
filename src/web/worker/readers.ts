/** Reads the files that a user opens in the page: recordings, scenarios and a world's own formats. */
import { InputError, messageOf } from "../../engine/errors.ts";
import type { Params } from "../../engine/params.ts";
import { isRecording, type Recording, readRecording, replay } from "../../engine/recording.ts";
import type { Run } from "../../engine/run.ts";
import { scenariosIn } from "../../engine/scenarios.ts";
import { isJson, listOf, quote } from "../../engine/text.ts";
import { WORLDS } from "../../worlds/list.ts";
import type { Plan } from "./frames.ts";
import { planOf } from "./plan.ts";
import { reportOften } from "./report.ts";
import { type LoadedWorld, loadSource } from "./sources.ts";

/** The runs that a file describes. For a sound recording of another built-in world, that world's name. */
export async function readPlans(
  loaded: LoadedWorld,
  text: string,
  name: string,
): Promise<Plan[] | string> {
  if (!isRecording(text)) {
    const hasOwnFormat = loaded.world.type === "game" && loaded.world.scenarios !== null;
    if (!hasOwnFormat && !isJson(name, text) && text.trim() !== "")
      throw new InputError(`${name}: it is not a recording or a scenario, which are JSON`);
    return scenariosIn(loaded.world, text, name).map((params: Params): Plan => planOf(params));
  }
  const recording = readRecording(text, name);
  const { world, params, seed, actions, steps } = recording;
  const isElsewhere = world !== loaded.world.name && Object.hasOwn(WORLDS, world);
  try {
    check(recording, isElsewhere ? await loadSource({ world }) : loaded);
  } catch (error) {
    throw new InputError(`${name}: ${messageOf(error)}`);
  }
  return isElsewhere ? world : [{ ...planOf(params, seed), actions, length: steps, step: steps }];
}

function check(recording: Recording, { world, code }: LoadedWorld): void {
  const advice = "so open that file first, with: gridlings web <file>";
  const missing = recording.code.filter((kind: string): boolean => !code.includes(kind));
  if (recording.world !== world.name)
    throw new InputError(`its world ${quote(recording.world)} is in a file of its own, ${advice}`);
  if (missing.length > 0)
    throw new InputError(`it needs ${listOf(missing)} from a file of code, ${advice}`);
  replay(world, recording, (run: Run): void => reportOften(run.steps / recording.steps));
}
