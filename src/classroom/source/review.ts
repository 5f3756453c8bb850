/** The lines that a teacher may want to look at. None of them costs a point. */
import type { Node } from "@babel/types";
import { listOf } from "../../engine/text.ts";
import { type Assignment, isAgentWork } from "../assignment.ts";
import type { Remark } from "../trial.ts";
import { isMember, isMethod, nameOf, remark, type Syntax, type Visit } from "./syntax.ts";

/** What honest work has no need of, and a cheat would start from. */
const BACK_DOORS = [
  "eval",
  "Function",
  "process",
  "globalThis",
  "require",
  "prototype",
  "__proto__",
];

export function toReview({ program, visits }: Syntax, assignment: Assignment): Remark[] {
  const { methods, fields = [] } = assignment.review;
  const outside = isAgentWork(assignment) ? [] : program.body.filter(isLooseCode);
  const found = outside.map((node: Node): Remark => remark(node, "code outside the classes"));
  for (const visit of visits) {
    const { node } = visit;
    const name = nameOf(node) ?? "";
    if (methods && isMethod(node) && !methods.includes(name))
      found.push(remark(node, `a method other than ${listOf(methods, "or")}: ${name}`));
    if (fields.includes(name) && isUsedDirectly(visit)) {
      const member = isMember(visit.up?.node as Node) ? `.${nameOf(visit.up?.node) ?? ""}` : "";
      found.push(remark(node, `direct use of ${name}${member}`));
    }
    if (node.type === "Identifier" && BACK_DOORS.includes(name))
      found.push(remark(node, `use of ${name}`));
  }
  return found;
}

function isLooseCode(node: Node): boolean {
  if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration")
    return node.declaration ? isLooseCode(node.declaration) : false;
  return !/^((Import|Class|TSInterface|TSTypeAlias)Declaration|EmptyStatement)$/.test(node.type);
}

/** Handing the field to a constructor is how a newborn is made, and so is no direct use. */
function isUsedDirectly({ node, up }: Visit): boolean {
  const parent = up?.node as Node;
  if (isMember(node)) return parent.type !== "NewExpression";
  return node.type === "Identifier" && "object" in parent && parent.object === node;
}
