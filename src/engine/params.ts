/** A world's schema is the only description of its parameters: flags, help, forms and links all come from it. */
import { object, type Shape } from "./shape.ts";

export interface Param<T> extends Shape<T> {
  readonly default: T;
  readonly help: string;
  /** Kept from agents, as a hand-drawn map of the cave is. */
  readonly hidden: boolean;
}

/** A run's parameters by name. Always plain JSON. */
export type Params = Readonly<Record<string, unknown>>;

export type Schema<P extends Params> = { readonly [Name in keyof P]: Param<P[Name]> };

/** The parameters that a schema describes: `type Settings = ParamsOf<typeof schema>`. */
export type ParamsOf<S> = {
  readonly [Name in keyof S]: S[Name] extends Param<infer T> ? T : never;
};

/** The part of a world that its parameters depend on. */
export interface Configurable<P extends Params> {
  readonly schema: Schema<P>;
  /**
   * Checks the parameters against each other, throwing an `InputError`, and works out those that
   * depend on others. `given` holds the ones that the user set. Settling twice must change nothing,
   * because a recording stores the result.
   */
  settle(params: P, given: Partial<P>): P;
}

/** Describes one parameter: `size: param(shape.integer(3, 50), 5, "rooms along each side")`. */
export function param<T>(
  shape: Shape<T>,
  fallback: NoInfer<T>,
  help: string,
  { hidden = false }: { readonly hidden?: boolean } = {},
): Param<T> {
  return { ...shape, default: shape.read(fallback, ["the default"]), help, hidden };
}

// Experiments start millions of short runs, so a schema's reader is built once and parameters that
// have been checked against it are not checked again.
const readers = new WeakMap<object, Shape<Params>>();
const lastSettled = new WeakMap<object, Params>();
const defaults = new WeakMap<object, Params>();

/** The full, checked parameters for what a user gave. Throws an `InputError` that names the cause. */
export function settleParams<P extends Params>(world: Configurable<P>, given?: unknown): P {
  if (given === undefined) {
    if (!defaults.has(world)) defaults.set(world, settleParams(world, {}));
    lastSettled.set(world, { ...defaults.get(world) });
    return lastSettled.get(world) as P;
  }
  if (lastSettled.get(world) === given) return given as P;
  const reader = readers.get(world.schema) ?? object<Schema<Params>>(world.schema);
  readers.set(world.schema, reader);
  const params = world.settle(reader.read(given, []) as P, given as Partial<P>);
  lastSettled.set(world, params);
  return params;
}

// Copying a ready object is several times quicker than building it, and episodes share their parameters.
let lastPublic: { schema: object; params: object; known: object } | null = null;

/** The parameters that an agent may know. */
export function publicParams<P extends Params>(schema: Schema<P>, params: P): Partial<P> {
  if (lastPublic?.params !== params || lastPublic.schema !== schema) {
    const known: Partial<P> = {};
    for (const name in schema) if (!schema[name].hidden) known[name] = params[name];
    lastPublic = { schema, params, known };
  }
  return { ...lastPublic.known };
}

/** Plain JSON, copied much faster than `structuredClone` does for small values. */
export function copyOf<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy;
}
