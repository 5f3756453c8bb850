import { InputError } from "../../engine/errors.ts";
import { kindsIn } from "../../engine/kinds.ts";
import type { Program } from "../../engine/site.ts";
import type { World } from "../../engine/world.ts";
import { WORLDS } from "../../worlds/list.ts";
import { runProgram } from "../worker/sources.ts";

/** The built-in world that a program has classes for, or `null` if it is a world itself. */
export async function identify(program: Program): Promise<string | null> {
  const exported = await runProgram(program);
  const { type } = (exported.default ?? {}) as Partial<World>;
  if (type === "game" || type === "simulation") return null;
  for (const [name, { load }] of Object.entries(WORLDS)) {
    if (Object.keys(kindsIn((await load()).default, exported)).length > 0) return name;
  }
  throw new InputError(
    `${program.entry} exports neither a world as its default nor a class for one: is an \`export\` missing?`,
  );
}
