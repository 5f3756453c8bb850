/** The command that opens a case. It spells the scenario out in flags, so that it works on any machine. */
import { InputError } from "../engine/errors.ts";
import { readTyped } from "../engine/json.ts";
import type { Shape } from "../engine/shape.ts";
import { WORLDS } from "../worlds/list.ts";
import { type Assignment, isAgentWork } from "./assignment.ts";
import type { Case } from "./trial.ts";

export function playCommand(assignment: Assignment, file: string, each: Case): string {
  const { world, modules } = assignment;
  const flags = Object.entries(each.scenario).flatMap(
    ([name, value]: [string, unknown]): string[] => [
      `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
      typed(world.schema[name], value),
    ],
  );
  const source = Object.hasOwn(WORLDS, world.name) ? world.name : Object.keys(modules)[0];
  const code = [isAgentWork(assignment) ? "--agent" : "--code", file];
  const words = ["gridlings", "play", source, ...flags, "--seed", `${each.seed ?? 0}`, ...code];
  return words.map(quoted).join(" ");
}

/** The short form where one reads back as the value, since shells disagree on how to quote JSON. */
function typed(shape: Shape<unknown>, value: unknown): string {
  const short = shortForm(value);
  try {
    const same =
      JSON.stringify(readTyped(shape, short, "")) === JSON.stringify(shape.read(value, []));
    if (same) return short;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return JSON.stringify(value);
}

function shortForm(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (!Array.isArray(value))
    return Object.entries(value)
      .map((entry: unknown[]): string => entry.join("="))
      .join();
  const item = (each: unknown): string =>
    typeof each === "object" ? Object.values(each ?? {}).join(":") : String(each);
  return value.map(item).join();
}

/** Double quotes work in every shell, but in most they leave some characters their meaning. */
export function quoted(word: string): string {
  if (/^[\w./:=+-]+$/.test(word)) return word;
  return /["$`!]|\\$/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
