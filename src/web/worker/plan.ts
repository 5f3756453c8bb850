import { writeTyped } from "../../engine/json.ts";
import type { Params } from "../../engine/params.ts";
import type { Plan } from "./frames.ts";

/** The plan of a run that has not begun. Without a seed, one is drawn. */
export function planOf(params: Params = {}, seed: number | null = null): Plan {
  const typed: Record<string, string> = {};
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) typed[name] = writeTyped(value);
  }
  return { seed, typed, actions: [], length: 0, step: 0, agents: [] };
}
