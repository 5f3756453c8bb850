/** Reads the JSON that people write: comments and trailing commas are fine, and a fault names its line. */
import { type JSONPath, type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { InputError, type Path } from "./errors.ts";
import type { Shape } from "./shape.ts";
import { linesOf, NOT_UTF8, quote } from "./text.ts";

const MAX_DEPTH = 32;
/** Room for the longest recording, which has an action and a checksum for each step. */
const MAX_VALUES = 4_100_000;
const MAX_KEYS = 10_000;
/** The parser keeps a run of blanks at many bytes for each. */
const MAX_BLANKS = 10_000;
const TOO_MANY_BLANKS = new RegExp(`(?<![ \\t])[ \\t]{${MAX_BLANKS + 1}}`);
const LENIENT = { allowTrailingComma: true };

type Container = unknown[] | Record<string, unknown>;

/** Parses `text` and hands the value to `read`. An `InputError` from either gains the source and the line. */
export function readJson<T>(text: string, source: string, read: (value: unknown) => T): T {
  checkSize(text, source);
  const value = parse(text, source);
  try {
    return read(value);
  } catch (error) {
    throw error instanceof InputError ? located(error, text, source) : error;
  }
}

/** A fault in a value that was read from `text`, with the source and the value's line. */
export function located({ path, message }: InputError, text: string, source: string): InputError {
  return new InputError(`${source}${lineOfPath(text, path)}: ${message}`);
}

/** A value typed in a flag, a link or a form: JSON if it opens with a bracket, else the shape's short form. */
export function readTyped<T>(shape: Shape<T>, typed: string, name: string): T {
  const text = typed.trim();
  const isJson = shape.control.type === "data" && /^[[{]/.test(text);
  const value = isJson
    ? readJson(text, name, (json: unknown): unknown => json)
    : shape.fromText(text);
  return shape.read(value, [name]);
}

/** The text that `readTyped` reads back as `value`. */
export function writeTyped(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

// Commas, brackets and escapes bound what parsing would allocate, and are far quicker to count.
function checkSize(text: string, source: string): void {
  if (text.trim() === "") throw new InputError(`${source}: it is empty, and should hold JSON`);
  if (TOO_MANY_BLANKS.test(text))
    throw new InputError(
      `${source}: it holds more than the limit of ${MAX_BLANKS} blanks in a row`,
    );
  const marks = /[,[{\\]/g;
  for (let count = 1; marks.test(text); count++) {
    if (count > MAX_VALUES)
      throw new InputError(`${source}: it holds more than the limit of ${MAX_VALUES} values`);
  }
}

/** The library's own `parse` would let a repeated key replace the first, and nest without limit. */
function parse(text: string, source: string): unknown {
  const root: unknown[] = [];
  const open: Container[] = [root];
  const keyCounts: number[] = [];
  let key = "";
  const fail = (line: number, cause: string): never => {
    throw new InputError(`${source}:${line + 1}: ${cause}`);
  };
  const add = (value: unknown): void => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const enter = (container: Container, line: number): void => {
    add(container);
    keyCounts[open.length] = 0;
    if (open.push(container) > MAX_DEPTH + 1) fail(line, `nested more than ${MAX_DEPTH} deep`);
  };
  const leave = (): void => void open.pop();
  const visitor = {
    onObjectBegin: (_at: number, _length: number, line: number): void => enter({}, line),
    onArrayBegin: (_at: number, _length: number, line: number): void => enter([], line),
    onObjectEnd: leave,
    onArrayEnd: leave,
    onLiteralValue: add,
    onObjectProperty(name: string, _at: number, _length: number, line: number): void {
      if (Object.hasOwn(open[open.length - 1], name))
        fail(line, `the key ${quote(name)} is given twice`);
      if (name === "__proto__") fail(line, `unknown key ${quote(name)}`);
      if (++keyCounts[open.length - 1] > MAX_KEYS)
        fail(line, `an object has more than the limit of ${MAX_KEYS} keys`);
      key = name;
    },
    onError: (code: ParseErrorCode, at: number, _length: number, line: number): void =>
      fail(line, `not valid JSON: ${explain(code, text.slice(at, at + 20))}`),
  };
  visit(text, visitor, LENIENT);
  return root[0];
}

function explain(code: ParseErrorCode, ahead: string): string {
  if (ahead === "") return "it ends too early, so it may have been cut short";
  if (ahead.includes("\0")) return NOT_UTF8;
  const cause = printParseErrorCode(code)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  const advice = /^['‘“a-z]/i.test(ahead) ? ' (keys and text go in straight double quotes: ")' : "";
  return `${cause} at ${quote(linesOf(ahead)[0])}${advice}`;
}

/** `:12` if the value at `path` starts on line 12. No tree is built, since the file may be huge. */
function lineOfPath(text: string, path: Path): string {
  if (path.length === 0) return "";
  let found = "";
  // Returns whether to look inside the value.
  const meet = (
    _at: number,
    _length: number,
    line: number,
    _column: number,
    pathHere: () => JSONPath,
  ): boolean => {
    const here = pathHere();
    if (!here.every((key: string | number, depth: number): boolean => key === path[depth]))
      return false;
    if (here.length === path.length) found = `:${line + 1}`;
    return found === "";
  };
  const onLiteralValue = (_: unknown, ...place: Parameters<typeof meet>): boolean => meet(...place);
  // The library stops skipping a value only in its handlers of ends, so those must exist.
  const ends = { onObjectEnd: (): void => {}, onArrayEnd: (): void => {} };
  visit(text, { onObjectBegin: meet, onArrayBegin: meet, onLiteralValue, ...ends }, LENIENT);
  return found;
}
