/**
 * Shapes describe the values that users may give. One shape checks a value, reads it from a flag or
 * a link, says in words what it expects, and tells a form which control to show.
 */
import { InputError, type Path } from "./errors.ts";
import { listOf, matchName, quote } from "./text.ts";

/** The control that a form shows for a shape. Plain data, so that it can leave a worker. */
export type Control =
  | { readonly type: "integer" | "number"; readonly min: number; readonly max: number }
  | { readonly type: "choice"; readonly options: readonly string[] }
  | { readonly type: "boolean" | "text" | "data" };

export interface Shape<T> {
  readonly control: Control;
  /** Completes "size must be ...". */
  readonly expects: string;
  /** Returns the value in its clean form, or throws an `InputError` that names `path`. */
  read(value: unknown, path: Path): T;
  /** The value that a short form such as `8` or `2,3` stands for, still unchecked. */
  fromText(text: string): unknown;
}

export type ValueOf<S> = S extends Shape<infer T> ? T : never;
export type Fields = Readonly<Record<string, Shape<unknown>>>;
export type ValuesOf<F extends Fields> = { readonly [Key in keyof F]: ValueOf<F[Key]> };

const NUMERAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A whole number from `min` to `max`. */
export function integer(min: number, max: number): Shape<number> {
  return numeric("integer", "a whole number", min, max);
}

/** Any number from `min` to `max`. */
export function number(min: number, max: number): Shape<number> {
  return numeric("number", "a number", min, max);
}

export function boolean(): Shape<boolean> {
  const expects = "true or false";
  return {
    control: { type: "boolean" },
    expects,
    read: (value: unknown, path: Path): boolean =>
      typeof value === "boolean" ? value : refuse(value, path, expects),
    fromText: (typed: string): unknown =>
      /^(true|false)$/i.test(typed) ? typed.toLowerCase() === "true" : typed,
  };
}

/** One of a few words, in any letter case. */
export function choice<const Option extends string>(...options: Option[]): Shape<Option> {
  if (!options.every((option: unknown): boolean => typeof option === "string"))
    throw new TypeError('a choice takes its words one by one, as in choice("a", "b")');
  const expects = listOf(options.map(quote), "or");
  return {
    control: { type: "choice", options },
    expects,
    read: (value: unknown, path: Path): Option =>
      (typeof value === "string" ? matchName(options, value.trim()) : undefined) ??
      refuse(value, path, expects),
    fromText: String,
  };
}

export function text(maxLength: number = 200): Shape<string> {
  const expects = `text of at most ${maxLength} characters`;
  return {
    control: { type: "text" },
    expects,
    read: (value: unknown, path: Path): string =>
      typeof value === "string" && value.length <= maxLength ? value : refuse(value, path, expects),
    fromText: String,
  };
}

/** A list of `min` to `max` items. Its short form is `a,b,c`. */
export function list<T>(item: Shape<T>, max: number, min: number = 0): Shape<readonly T[]> {
  const count = min === max ? max : min === 0 ? `at most ${max}` : `${min} to ${max}`;
  const expects = `a list of ${count} items, each ${item.expects}`;
  return {
    control: { type: "data" },
    expects,
    read(value: unknown, path: Path): readonly T[] {
      if (!Array.isArray(value) || value.length < min) refuse(value, path, expects);
      if (value.length > max) {
        if (min === max) refuse(value, path, expects);
        throw new InputError(
          `${nameOf(path)} has ${value.length} items, and the limit is ${max}`,
          path,
        );
      }
      return value.map((each: unknown, index: number): T => item.read(each, [...path, index]));
    },
    fromText: (typed: string): unknown => partsOf(typed).map(item.fromText),
  };
}

/** Names of the user's choosing, each with a value. Its short form is `Eater=5,Floater=3`. */
export function table<T>(item: Shape<T>): Shape<Readonly<Record<string, T>>> {
  const expects = `a table of names, each with ${item.expects}`;
  const readEntry = (part: string): [string, unknown] => {
    const [name, ...rest] = part.split(/\s*[=:]\s*/);
    return [name, item.fromText(rest.join("="))];
  };
  return {
    control: { type: "data" },
    expects,
    read(value: unknown, path: Path): Record<string, T> {
      if (!isObject(value)) refuse(value, path, expects);
      const read = (name: string): [string, T] => [name, item.read(value[name], [...path, name])];
      return Object.fromEntries(Object.keys(value).map(read));
    },
    fromText: (typed: string): unknown => Object.fromEntries(partsOf(typed).map(readEntry)),
  };
}

/** An object with just these keys. A field whose shape has a `default` may be left out. Its short form is `Eater:3:0`. */
export function object<F extends Fields>(fields: F): Shape<ValuesOf<F>> {
  const names = Object.keys(fields);
  const expects = names.length > 0 ? `an object with ${listOf(names)}` : "an empty object";
  return {
    control: { type: "data" },
    expects,
    read(value: unknown, path: Path): ValuesOf<F> {
      if (!isObject(value)) refuse(value, path, expects);
      for (const key of Object.keys(value)) {
        if (!Object.hasOwn(fields, key)) refuseKey(key, names, path);
      }
      const result: Record<string, unknown> = {};
      for (const name of names) result[name] = readField(fields[name], value[name], path, name);
      return result as ValuesOf<F>;
    },
    fromText(typed: string): unknown {
      const parts = typed.split(":");
      if (parts.length !== names.length) return typed;
      const entry = (name: string, at: number): [string, unknown] => [
        name,
        fields[name].fromText(parts[at].trim()),
      ];
      return Object.fromEntries(names.map(entry));
    },
  };
}

/** A value of either shape; the first that fits is taken. */
export function either<A, B>(first: Shape<A>, second: Shape<B>): Shape<A | B> {
  const expects = `${first.expects}, or ${second.expects}`;
  return {
    control: { type: "data" },
    expects,
    read(value: unknown, path: Path): A | B {
      const faults: InputError[] = [];
      for (const option of [first, second]) {
        const result = attempt<A | B>(option, value, path);
        if (!(result instanceof InputError)) return result;
        faults.push(result);
      }
      // A fault inside the value shows which shape was meant, and is the more useful message.
      const inner = faults.find((fault: InputError): boolean => fault.path.length > path.length);
      if (inner) throw inner;
      return refuse(value, path, expects);
    },
    fromText(typed: string): unknown {
      const value = first.fromText(typed);
      return attempt(first, value, []) instanceof InputError ? second.fromText(typed) : value;
    },
  };
}

/** The same shape, or `null` for "not set". */
export function nullable<T>(inner: Shape<T>): Shape<T | null> {
  return {
    ...inner,
    read: (value: unknown, path: Path): T | null =>
      value === null ? null : inner.read(value, path),
  };
}

/** A field of an `object` that may be left out. */
export function optional<T, Default>(inner: Shape<T>, fallback: Default): Shape<T | Default> {
  return Object.assign({ default: fallback }, inner);
}

/** Any value, left for a later check. */
export function unknown(): Shape<unknown> {
  return {
    control: { type: "data" },
    expects: "any value",
    read: (value: unknown): unknown => value,
    fromText: String,
  };
}

function numeric(
  type: "integer" | "number",
  noun: string,
  min: number,
  max: number,
): Shape<number> {
  if (!(min <= max)) throw new TypeError(`${noun} needs its range, as in ${type}(0, 100)`);
  const expects = `${noun} from ${min} to ${max}`;
  const fits = type === "integer" ? Number.isInteger : Number.isFinite;
  return {
    control: { type, min, max },
    expects,
    read(value: unknown, path: Path): number {
      const valid = typeof value === "number" && fits(value) && value >= min && value <= max;
      // Adding 0 turns -0 into 0: one stored -0 slows every object that holds such numbers.
      if (valid) return value + 0;
      const quoted = typeof value === "string" && NUMERAL.test(value);
      return refuse(value, path, quoted ? `${expects}, written without quotes` : expects);
    },
    fromText: (typed: string): unknown => (NUMERAL.test(typed) ? Number(typed) : typed),
  };
}

function readField(field: Shape<unknown>, value: unknown, path: Path, name: string): unknown {
  if (value !== undefined) return field.read(value, [...path, name]);
  if ("default" in field) return field.default;
  throw new InputError(`${nameOf([...path, name])} is missing: it must be ${field.expects}`, path);
}

function attempt<T>(option: Shape<T>, value: unknown, path: Path): T | InputError {
  try {
    return option.read(value, path);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function refuse(value: unknown, path: Path, expects: string): never {
  throw new InputError(`${nameOf(path)} must be ${expects}, not ${quote(value)}`, path);
}

function refuseKey(key: string, names: readonly string[], path: Path): never {
  const meant = matchName(names, key.replace(/[-_ ]/g, ""));
  const advice = meant ? `did you mean "${meant}"?` : `the keys are ${listOf(names) || "none"}`;
  const inside = path.length > 0 ? ` in ${nameOf(path)}` : "";
  throw new InputError(`unknown key ${quote(key)}${inside}: ${advice}`, [...path, key]);
}

function nameOf(path: Path): string {
  const step = (key: string | number): string => (typeof key === "number" ? `[${key}]` : `.${key}`);
  return path.map(step).join("").replace(/^\./, "") || "the content";
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function partsOf(typed: string): string[] {
  return typed === "" ? [] : typed.split(",").map((part: string): string => part.trim());
}
