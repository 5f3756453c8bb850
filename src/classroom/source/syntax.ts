/** A student's file as a tree, for the checks that read it without running it. */
import { type ParseError, type ParserOptions, parse } from "@babel/parser";
import type { MemberExpression, Node, OptionalMemberExpression, Program } from "@babel/types";
import { messageOf } from "../../engine/errors.ts";
import type { Remark } from "../trial.ts";
import { explainSyntax } from "./syntax-slips.ts";

/** Some 5,000 lines. The tree of a much longer file could take all of the grader's memory. */
const MAX_CHARACTERS = 200_000;
const OPTIONS: ParserOptions = { sourceType: "module", plugins: ["typescript"] };

/** A node, and the way to it from the top. */
export interface Visit {
  readonly node: Node;
  readonly up: Visit | null;
}

export interface Syntax {
  readonly program: Program;
  /** Every node, in the order of the file. */
  readonly visits: readonly Visit[];
}

/** The tree, or why there is none. */
export function parseSource(source: string): Syntax | Remark {
  if (source.includes("\0"))
    return { line: null, text: "it is not UTF-8 text, so save it again as UTF-8" };
  if (source.length > MAX_CHARACTERS)
    return { line: null, text: `it is longer than the limit of ${MAX_CHARACTERS} characters` };
  try {
    const program = parseProgram(source);
    const visits: Visit[] = [];
    collect(program, null, visits);
    return visits.map(brokenPattern).find(Boolean) ?? { program, visits };
  } catch (thrown) {
    if (thrown instanceof RangeError) return { line: null, text: "it is nested too deeply" };
    return explainSyntax(source, thrown as ParseError);
  }
}

/**
 * The parser also refuses some faults of type, such as `override` in a class that extends nothing.
 * Files run without a type check, so those are let through.
 */
function parseProgram(source: string): Program {
  const isOfType = (error: unknown): boolean =>
    (error as { syntaxPlugin?: string }).syntaxPlugin === "typescript";
  try {
    return parse(source, OPTIONS).program;
  } catch (thrown) {
    if (!isOfType(thrown)) throw thrown;
    const { program, errors } = parse(source, { ...OPTIONS, errorRecovery: true });
    for (const error of errors ?? []) if (!isOfType(error)) throw error;
    return program;
  }
}

/** The parser does not look inside a regular expression. */
function brokenPattern({ node }: Visit): Remark | undefined {
  try {
    if (node.type === "RegExpLiteral") new RegExp(node.pattern, node.flags);
    return undefined;
  } catch (thrown) {
    return remark(node, messageOf(thrown));
  }
}

export function remark(node: Node, text: string): Remark {
  return { line: node.loc?.start.line ?? null, text };
}

/** The name that a node is, declares or reads: `a` for `a`, `class a`, `a() {}` and `x.a`. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (!node) return undefined;
  if (node.type === "Identifier") return node.name;
  if (node.type === "StringLiteral") return node.value;
  if (node.type === "PrivateName") return `#${node.id.name}`;
  if ("computed" in node && node.computed) return undefined;
  const { id, key, property } = node as { id?: Node; key?: Node; property?: Node };
  return nameOf(id ?? key ?? property);
}

export function isMember(node: Node): node is MemberExpression | OptionalMemberExpression {
  return node.type === "MemberExpression" || node.type === "OptionalMemberExpression";
}

/** Whether the node is what a call calls. */
export function isCalled({ node, up }: Visit): boolean {
  return up !== null && "callee" in up.node && up.node.callee === node;
}

export function isFunctionValue(node: Node | null | undefined): boolean {
  return node?.type === "ArrowFunctionExpression" || node?.type === "FunctionExpression";
}

/** A method of a class, be it written as one or as a field that holds a function. */
export function isMethod(node: Node): boolean {
  if (node.type === "ClassMethod" || node.type === "ClassPrivateMethod") return true;
  const isField = node.type === "ClassProperty" || node.type === "ClassPrivateProperty";
  return isField && isFunctionValue(node.value);
}

/** Not the `b` of `a.b` or of `{ b: a }`. */
export function isVariable({ node, up }: Visit): boolean {
  const { key, property, computed } = (up?.node ?? {}) as Record<string, unknown>;
  return node.type === "Identifier" && (computed === true || (node !== key && node !== property));
}

/** Whether a variable is declared or imported here. */
export function isDeclaration({ node, up }: Visit): boolean {
  if (up === null) return false;
  const { id, local, param, params, right } = up.node as {
    id?: Node;
    local?: Node;
    param?: Node;
    params?: Node[];
    right?: Node;
  };
  if (node === id || node === local || node === param || params?.includes(node)) return true;
  const isInPattern =
    /Pattern$|^(ObjectProperty|RestElement)$/.test(up.node.type) && node !== right;
  return isInPattern && isDeclaration(up);
}

function collect(node: Node, up: Visit | null, visits: Visit[]): void {
  const visit = { node, up };
  visits.push(visit);
  for (const [key, value] of Object.entries(node)) {
    if (typeof value !== "object" || key.endsWith("Comments")) continue;
    for (const child of Array.isArray(value) ? value : [value])
      if (child?.type) collect(child, visit, visits);
  }
}
