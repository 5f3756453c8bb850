/** Parameters to and from the words that a form and a link hold. */
import { readTyped, writeTyped } from "../../engine/json.ts";
import type { Params } from "../../engine/params.ts";
import type { Shape } from "../../engine/shape.ts";
import type { World } from "../../engine/world.ts";
import type { Plan } from "./frames.ts";

/** The values that a plan's words stand for. An unknown name is left for the run to refuse. */
export function readGiven({ schema }: World, typed: Plan["typed"]): Params {
  const read = ([name, text]: [string, string]): [string, unknown][] => {
    if (!Object.hasOwn(schema, name)) return [[name, text]];
    if (text !== "null") return [[name, readTyped(schema[name], text, name)]];
    return schema[name].default === null ? [] : [[name, null]];
  };
  return Object.fromEntries(Object.entries(typed).flatMap(read));
}

export function writeGiven({ schema }: World, given: Params): Plan["typed"] {
  const write = ([name, value]: [string, unknown]): string[] => [
    name,
    shortest(schema[name], value),
  ];
  return Object.fromEntries(Object.entries(given).map(write));
}

/** `2,3` or `Eater=5,Floater=3` if the shape reads that back as the same value, and otherwise JSON. */
function shortest(shape: Shape<unknown>, value: unknown): string {
  const json = writeTyped(value);
  const short = json.slice(1, -1).replaceAll('"', "").replaceAll(":", "=");
  if (typeof value !== "object" || !/^[^[{]+$/.test(short)) return json;
  return writeTyped(shape.fromText(short)) === json ? short : json;
}
