/** A student's file as a tree, for the checks that read it without running it. */
import { parse } from "@babel/parser";
import type { Node, Program } from "@babel/types";
import { messageOf } from "../../engine/errors.ts";
import { GUARD } from "../sandbox/protocol.ts";
import type { Remark } from "../trial.ts";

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
  try {
    const { program } = parse(source, { sourceType: "module", plugins: ["typescript"] });
    const visits: Visit[] = [];
    collect(program, null, visits);
    return { program, visits };
  } catch (thrown) {
    if (thrown instanceof RangeError) return { line: null, text: "it is nested too deeply" };
    const { loc, pos } = thrown as { loc?: { line: number }; pos: number };
    const atEnd = source.slice(pos).trim() === "";
    const text = atEnd
      ? "the file ends too early: is a closing } or ) missing?"
      : messageOf(thrown).replace(/\.? \(\d+:\d+\)$/, "");
    return { line: loc?.line ?? null, text };
  }
}

/** The source with a call of the guard in every loop. No line moves. */
export function guardLoops(source: string, { visits }: Syntax): string {
  const insertions: [at: number, text: string][] = [];
  for (const { node } of visits) {
    if (!/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type)) continue;
    const { start, end } = (node as { body: Node }).body;
    insertions.push([start as number, `{${GUARD}();`], [end as number, "}"]);
  }
  insertions.sort((a: [number, string], b: [number, string]): number => a[0] - b[0]);
  let [guarded, done] = ["", 0];
  for (const [at, text] of insertions) {
    guarded += source.slice(done, at) + text;
    done = at;
  }
  return guarded + source.slice(done);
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

export function isMember(node: Node): boolean {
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

function collect(node: Node, up: Visit | null, visits: Visit[]): void {
  const visit = { node, up };
  visits.push(visit);
  for (const [key, value] of Object.entries(node)) {
    if (typeof value !== "object" || key.endsWith("Comments")) continue;
    for (const child of [value].flat()) if (child?.type) collect(child, visit, visits);
  }
}
