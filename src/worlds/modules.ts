import { InputError } from "../engine/errors.ts";
import { type Exports, strictExports } from "../engine/loader.ts";
import { listOf } from "../engine/text.ts";
import { WORLDS } from "./list.ts";

/** Whether a user's import means this package. */
export function isOwnModule(name: string): boolean {
  return name === "gridlings" || name.startsWith("gridlings/");
}

/** The running copy of `gridlings` or of `gridlings/<world>`, for a user's file to import. */
export async function ownModule(name: string): Promise<Exports> {
  if (name === "gridlings") return strictExports(name, await import("../index.ts"));
  const world = name.slice("gridlings/".length);
  if (Object.hasOwn(WORLDS, world)) return strictExports(name, await WORLDS[world].load());
  const names = Object.keys(WORLDS).map((each: string): string => `gridlings/${each}`);
  throw new InputError(`the modules are ${listOf(["gridlings", ...names])}`);
}
