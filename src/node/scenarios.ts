import { readJson } from "../engine/json.ts";
import { type Params, settleParams } from "../engine/params.ts";
import { object } from "../engine/shape.ts";
import type { World } from "../engine/world.ts";
import { readText } from "./files.ts";

/** The scenarios in a user's file, each with `flags` laid over it. JSON holds one; a world's own format may hold many. */
export function readScenarios(world: World, path: string, flags: Params = {}): Params[] {
  const text = readText(path);
  const isJson = /\.jsonc?$/i.test(path) || text.trimStart().startsWith("{");
  if (!isJson && world.type === "game" && world.scenarios !== null) {
    return world.scenarios
      .read(text, path, flags)
      .map((each: Params): Params => ({ ...each, ...flags }));
  }
  const read = (value: unknown): Params => {
    object(world.schema).read(value, []);
    const given = { ...(value as Params), ...flags };
    // Settled here, and not only when the run starts, so that a fault is reported with its line.
    settleParams(world, given);
    return given;
  };
  return [readJson(text, path, read)];
}
