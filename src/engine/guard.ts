/**
 * Users' files run without a type check. So a world that is defined in one has the results of its
 * functions checked, and a fault is named there, with its step, and not somewhere deep in a front end.
 */
import type { Ink, Raster } from "./drawing.ts";
import { InputError, messageOf, WorldFault } from "./errors.ts";
import { placeOf } from "./loader.ts";
import { copyOf, type Params } from "./params.ts";
import { quote } from "./text.ts";
import type { Outcome, Setup } from "./world.ts";

type Rule = (this: unknown, state: object, ...rest: unknown[]) => unknown;
type Settle = (params: object, given: object) => object | undefined;

/** For each function: what it must return, and the test of that. */
const RESULTS: Record<string, [words: string, fits: (result: never) => boolean]> = {
  start: ["the state, as an object", isObject],
  step: ["anything", (): boolean => true],
  act: ["a list of events, or nothing", (events: unknown): boolean => !events || isList(events)],
  actions: [
    "a list of strings, with at least one until `outcome` ends the game",
    (actions: unknown): boolean => isStrings(actions) && actions.length > 0,
  ],
  outcome: ['null, or { result: "won", "lost" or "ended", reason: "..." }', isOutcome],
  metrics: ["an object of numbers, such as { count: 3 }", isMetrics],
  picture: ["a list of strings, one for each row", isStrings],
  raster: ["{ width, height, cells, palette }", isObject],
  display: ["a list of lines", isList],
  status: ["a string", (line: unknown): boolean => typeof line === "string"],
  inspect: ["a list of [label, value] pairs", isList],
  observe: ["an observation", (seen: unknown): boolean => seen !== undefined],
};

const stepsOf = new WeakMap<object, number>();
/** A world's calls of its own functions are its own affair. */
let isInside = false;

/** The spec with its functions checked, if the caller is a user's file. The built-in worlds pay nothing. */
export function guarded<Spec extends object>(spec: Spec): Spec {
  const definition = new Error("the world's definition");
  if (placeOf(definition) === undefined) return spec;
  const members = { ...spec } as Record<string, unknown>;
  for (const name of Object.keys(RESULTS)) {
    const rule = members[name];
    if (typeof rule === "function") members[name] = guard(name, rule as Rule, definition);
    else if (rule !== undefined) throw new TypeError(`${name} must be a function`);
  }
  const start = members.start as Rule | undefined;
  // Runs share their parameters, so one that shuffles a list of them would change those that follow.
  if (start)
    members.start = function (this: unknown, setup: Setup<Params>): unknown {
      return start.call(this, { ...setup, params: copyOf(setup.params) });
    };
  const settle = members.settle as Settle | undefined;
  // One that only checks may well return nothing.
  if (settle)
    members.settle = (params: object, given: object): object => settle(params, given) ?? params;
  return members as Spec;
}

function guard(name: string, rule: Rule, definition: Error): Rule {
  const advances = name === "step" || name === "act";
  return function (this: unknown, state: object, ...rest: unknown[]): unknown {
    if (isInside) return rule.call(this, state, ...rest);
    const step = (stepsOf.get(state) ?? 0) + (advances ? 1 : 0);
    isInside = true;
    try {
      const result = checked(name, rule.call(this, state, ...rest), state);
      if (advances) stepsOf.set(state, step);
      else if (name === "start") stepsOf.set(result as object, 0);
      return result;
    } catch (thrown) {
      if (name === "start" && thrown instanceof InputError) throw thrown;
      // A wrong result, or a thrown string, has no line of its own.
      const cause = placeOf(rule) ? rule : definition;
      const placed = placeOf(thrown) ? thrown : new Error(messageOf(thrown), { cause });
      throw new WorldFault(step, placed);
    } finally {
      isInside = false;
    }
  };
}

function checked(name: string, result: unknown, state: object): unknown {
  if (result instanceof Promise) {
    // Its failure would otherwise end the process before this message is shown.
    result.catch((): void => {});
    throw new TypeError(`${name} can't be async`);
  }
  if ((name === "step" || name === "act") && isCopyOf(state, result))
    throw new TypeError(
      `${name} must change the state in place: a new one that it returns is not used`,
    );
  const [words, fits] = RESULTS[name];
  // `isOver && { ... }` is a common way to write an outcome.
  if (name === "outcome" && result === false) return null;
  if (fits(result as never)) return name === "raster" ? checkedRaster(result as Raster) : result;
  throw new TypeError(`${name} must return ${words}, but it gave ${quote(result)}`);
}

function isCopyOf(state: object, result: unknown): boolean {
  if (!isObject(result) || result === state || isList(result) || ArrayBuffer.isView(result))
    return false;
  const keys = Object.keys(state);
  return keys.length > 0 && keys.every((key: string): boolean => key in result);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

function isStrings(value: unknown): value is string[] {
  return isList(value) && value.every((item: unknown): boolean => typeof item === "string");
}

function isOutcome(outcome: Outcome | null | undefined): boolean {
  if (outcome === null || outcome === undefined) return true;
  return ["won", "lost", "ended"].includes(outcome.result) && typeof outcome.reason === "string";
}

function isMetrics(metrics: unknown): boolean {
  const isNumber = (value: unknown): boolean => typeof value === "number";
  return isObject(metrics) && Object.values(metrics).every(isNumber);
}

export function isInk(ink: Ink | undefined): boolean {
  return isStrings([ink?.symbol, ink?.colour, ink?.label]);
}

/** Cells in a plain list, or in a typed array of another kind, are welcome too. */
function checkedRaster(raster: Raster): Raster {
  const { width, height, cells, palette } = raster;
  const refuse = (cause: string): never => {
    throw new TypeError(`raster must return { width, height, cells, palette }, and ${cause}`);
  };
  if (![width, height].every((side: number): boolean => Number.isInteger(side) && side > 0))
    refuse(`${quote(width)} by ${quote(height)} is not a size`);
  if (!isList(palette) || palette.length > 256) refuse("the palette must list at most 256 inks");
  for (const ink of palette) {
    if (!isInk(ink)) refuse(`an ink must be { symbol, colour, label }, not ${quote(ink)}`);
  }
  if (cells?.length !== width * height)
    refuse(`cells must be one list of ${width} × ${height} numbers, row by row`);
  for (let at = 0; at < cells.length; at++) {
    if (!(cells[at] >= 0 && cells[at] < palette.length))
      refuse(`cells[${at}] is ${quote(cells[at])}, which is no index of the palette`);
  }
  return cells instanceof Uint8Array ? raster : { ...raster, cells: Uint8Array.from(cells) };
}
