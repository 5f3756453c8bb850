import { statSync } from "node:fs";
import type { InputError } from "../engine/errors.ts";
import { located } from "../engine/json.ts";
import type { Params } from "../engine/params.ts";
import { scenariosIn } from "../engine/scenarios.ts";
import type { World } from "../engine/world.ts";
import { readText } from "./files.ts";
import { isTypedOut } from "./sources.ts";

/** The scenarios in a user's file, or the puzzle typed out in its place, each with `flags` laid over it. */
export function readScenarios(world: World, path: string, flags: Params = {}): Params[] {
  const puzzles = world.type === "game" ? world.scenarios : null;
  if (puzzles !== null && isTypedOut(path)) return [...puzzles.read(path, path, flags)];
  return scenariosIn(world, readText(path), path, flags);
}

/** A fault in a parameter that `path` gave, with the file and the line. A pipe can't be read again for the line. */
export function inScenario(fault: InputError, path: string): InputError {
  const text = statSync(path, { throwIfNoEntry: false })?.isFile() ? readText(path) : "";
  return located(fault, text, path);
}
