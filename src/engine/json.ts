/** Reads the JSON that people write: comments and trailing commas are fine, and a fault names its line. */
import {
  findNodeAtLocation,
  type ParseErrorCode,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import { InputError, type Path } from "./errors.ts";
import type { Shape } from "./shape.ts";
import { linesOf, quote } from "./text.ts";

const MAX_DEPTH = 32;
const LENIENT = { allowTrailingComma: true };

/** Parses `text` and hands the value to `read`. An `InputError` from either gains the source and the line. */
export function readJson<T>(text: string, source: string, read: (value: unknown) => T): T {
  checkSyntax(text, source);
  try {
    return read(parse(text, [], LENIENT));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${source}${lineOfPath(text, error.path)}: ${error.message}`);
  }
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

function checkSyntax(text: string, source: string): void {
  if (text.trim() === "") throw new InputError(`${source}: it is empty, and should hold JSON`);
  const open: Set<string>[] = [];
  const fail = (offset: number, cause: string): never => {
    throw new InputError(`${source}${lineAt(text, offset)}: ${cause}`);
  };
  const enter = (offset: number): void => {
    if (open.push(new Set()) > MAX_DEPTH) fail(offset, `nested more than ${MAX_DEPTH} deep`);
  };
  const leave = (): void => void open.pop();
  const onObjectProperty = (key: string, offset: number): void => {
    const seen = open[open.length - 1];
    if (seen.has(key)) fail(offset, `the key ${quote(key)} is given twice`);
    if (key === "__proto__") fail(offset, `unknown key ${quote(key)}`);
    seen.add(key);
  };
  const onError = (code: ParseErrorCode, offset: number): void =>
    fail(offset, `not valid JSON: ${explain(code, text.slice(offset, offset + 20))}`);
  const nesting = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
  };
  visit(text, { ...nesting, onObjectProperty, onError }, LENIENT);
}

function explain(code: ParseErrorCode, ahead: string): string {
  if (ahead === "") return "it ends too early, so it may have been cut short";
  if (ahead.includes("\0")) return "it is not UTF-8 text, so save it again as UTF-8";
  const cause = printParseErrorCode(code)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  const advice = /^['‘“a-z]/i.test(ahead) ? ' (keys and text go in straight double quotes: ")' : "";
  return `${cause} at ${quote(linesOf(ahead)[0])}${advice}`;
}

function lineOfPath(text: string, path: Path): string {
  const tree = path.length > 0 ? parseTree(text, [], LENIENT) : undefined;
  const node = tree && findNodeAtLocation(tree, [...path]);
  return node ? lineAt(text, node.offset) : "";
}

function lineAt(text: string, offset: number): string {
  return `:${linesOf(text.slice(0, offset)).length}`;
}
