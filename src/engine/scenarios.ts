import { InputError } from "./errors.ts";
import { readJson } from "./json.ts";
import { type Params, settleParams } from "./params.ts";
import { isRecording } from "./recording.ts";
import { object } from "./shape.ts";
import { isJson } from "./text.ts";
import type { World } from "./world.ts";

/** The scenarios in a file's text, each with `flags` laid over it. JSON holds one; a world's own format may hold many. */
export function scenariosIn(
  world: World,
  text: string,
  path: string,
  flags: Params = {},
): Params[] {
  const puzzles = world.type === "game" ? world.scenarios : null;
  if (puzzles !== null && !isJson(path, text)) return [...puzzles.read(text, path, flags)];
  return [readScenario(world, text, path, flags)];
}

/** The scenario in a JSON text, with `flags` laid over it. */
export function readScenario(world: World, text: string, path: string, flags: Params): Params {
  const read = (value: unknown): Params => {
    if ((value as Params | null)?.checksums !== undefined && isRecording(text))
      throw new InputError("this is a recording, not a scenario: open it with gridlings replay");
    object(world.schema).read(value, []);
    const given = { ...(value as Params), ...flags };
    // Settled here, and not only when the run starts, so that a fault is reported with its line.
    settleParams(world, given);
    return given;
  };
  return readJson(text, path, read);
}
