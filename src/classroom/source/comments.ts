import type { Comment, Node } from "@babel/types";
import type { Remark } from "../trial.ts";
import { isFunctionValue, isMethod, nameOf, remark, type Syntax, type Visit } from "./syntax.ts";

const WRAPPER =
  /^(Export\w+Declaration|VariableDeclarat\w+|AssignmentExpression|ObjectProperty|(Expression|Return)Statement)$/;

/** A remark for each class, function and method that has no doc comment. */
export function undocumented({ visits }: Syntax): Remark[] {
  const found: Remark[] = [];
  /** A comment above the first of a function's signatures is the comment of them all. */
  let signatures: Comment[] = [];
  for (const visit of visits) {
    const { node } = visit;
    if (isSignature(node)) signatures.push(...commentsAbove(visit));
    const what = kindOf(visit);
    if (what === null) continue;
    const comments = [...signatures, ...commentsAbove(visit)];
    signatures = [];
    if (!comments.some(isDocComment)) found.push(remark(node, complaint(what, visit, comments)));
  }
  return found;
}

function complaint(what: string, { node, up }: Visit, comments: readonly Comment[]): string {
  const holder = up?.node.type === "AssignmentExpression" ? up.node.left : up?.node;
  const name = `the ${what} ${nameOf(node) ?? nameOf(holder) ?? "here"}`;
  return comments.length > 0 && !comments.some(opensAsDoc)
    ? `${name} has a plain comment, but a doc comment opens with /** and closes with */`
    : `${name} needs a /** doc comment */ above it`;
}

/** Callbacks need no comment, nor does an arrow function that is a local variable. */
function kindOf({ node, up }: Visit): string | null {
  if (node.type === "ClassDeclaration" || node.type === "ClassExpression") return "class";
  if (node.type === "FunctionDeclaration") return "function";
  if (isMethod(node) || node.type === "ObjectMethod") return "method";
  if (node.type !== "VariableDeclarator" || !isFunctionValue(node.init)) return null;
  return /^(Program|ExportNamedDeclaration)$/.test(up?.up?.node.type ?? "") ? "function" : null;
}

function isSignature(node: Node): boolean {
  if (node.type === "TSDeclareMethod") return !node.abstract;
  return node.type === "TSDeclareFunction" && !node.declare;
}

/** A comment above `export const f = ...` belongs to the outermost of the nodes that start there. */
function commentsAbove({ node, up }: Visit): Comment[] {
  const isWrapped = up !== null && WRAPPER.test(up.node.type);
  return [...(node.leadingComments ?? []), ...(isWrapped ? commentsAbove(up) : [])];
}

function opensAsDoc({ type, value }: Comment): boolean {
  return type === "CommentBlock" && value.startsWith("*");
}

function isDocComment(comment: Comment): boolean {
  return opensAsDoc(comment) && /[\p{L}\p{N}]/u.test(comment.value);
}
