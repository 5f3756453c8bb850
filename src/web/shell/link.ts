/**
 * A link's query is a plan written down: `seed=7&size=6&actions=N,NE&step=1&agents=best`.
 * A simulation has `steps` in place of `actions`. Any other key is a parameter, and a parameter
 * that has one of these names is written `param.<name>`. `v` is the format's version, and a link
 * without it has version 1.
 */
import { InputError } from "../../engine/errors.ts";
import { MAX_SEED } from "../../engine/random.ts";
import { MAX_RECORDED_STEPS } from "../../engine/recording.ts";
import { integer } from "../../engine/shape.ts";
import { quote } from "../../engine/text.ts";
import type { Plan } from "../worker/frames.ts";

const OWN_KEYS = ["seed", "actions", "steps", "step", "agents", "helped", "v"];
const VERSION = 1;
const PERSON = "you";

export function writeLink({ seed, typed, actions, length, step, agents, helped }: Plan): string {
  const parts = seed === null ? [] : [`seed=${seed}`];
  for (const [name, text] of Object.entries(typed)) {
    const key = OWN_KEYS.includes(name) ? `param.${name}` : name;
    parts.push(`${encode(key)}=${encode(text).replaceAll("%2C", ",").replaceAll("%3D", "=")}`);
  }
  if (actions.length > 0)
    parts.push(`actions=${actions.map(encode).join().replaceAll("%2B", "+")}`);
  else if (length > 0) parts.push(`steps=${length}`);
  if (step < length) parts.push(`step=${step}`);
  const names = agents.map((name: string | null): string => encode(name ?? PERSON));
  if (agents.some(Boolean)) parts.push(`agents=${names.join()}`);
  else if (helped) parts.push(`helped=${helped}`);
  return parts.join("&");
}

/** Throws an `InputError` for a broken link. The parameters are checked later, by the world. */
export function readLink(query: string): Plan {
  const values = new Map<string, string>();
  for (const part of query.split("&").filter(Boolean)) {
    const [key, ...value] = part.split("=");
    if (values.has(decode(key))) throw new InputError(`${quote(decode(key))} is given twice`);
    values.set(decode(key), value.join("="));
  }
  const list = (key: string): string[] =>
    (values.get(key) ?? "").split(",").filter(Boolean).map(decode);
  const whole = (key: string, max: number): number | null => {
    const [text, shape] = [values.get(key), integer(0, max)];
    return text === undefined ? null : shape.read(shape.fromText(decode(text).trim()), [key]);
  };
  if ((whole("v", MAX_SEED) ?? 1) > VERSION) throw new InputError("it needs a newer Gridlings");
  const actions = list("actions");
  const known = actions.length > 0 ? actions.length : whole("steps", MAX_RECORDED_STEPS);
  const step = whole("step", known ?? MAX_RECORDED_STEPS) ?? known ?? 0;
  const typed = [...values]
    .filter(([key]: string[]): boolean => !OWN_KEYS.includes(key))
    .map(([key, text]: string[]): string[] => [
      key.replace(/^param\./, ""),
      // As other programs write a query, with a plus sign for a space.
      decode(text.replaceAll("+", " ")),
    ]);
  return {
    seed: whole("seed", MAX_SEED),
    typed: Object.fromEntries(typed),
    actions,
    length: known ?? step,
    step,
    agents: list("agents").map((name: string): string | null => (name === PERSON ? null : name)),
    helped: whole("helped", actions.length) ?? undefined,
  };
}

// Not URLSearchParams, for which the plus sign of `A+2` would be a space.
function encode(text: string): string {
  return encodeURIComponent(text).replaceAll("%3A", ":");
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new InputError(`${quote(text)} is cut short or garbled`);
  }
}
