import type { Comment, Node } from "@babel/types";
import type { Remark } from "../trial.ts";
import { isFunctionValue, isMethod, nameOf, remark, type Syntax, type Visit } from "./syntax.ts";

/** A remark for each class, function and method that has no doc comment. Callbacks need none. */
export function undocumented({ visits }: Syntax): Remark[] {
  return visits.flatMap((visit: Visit): Remark[] => {
    const what = kindOf(visit.node);
    if (what === null) return [];
    const comments = commentsAbove(visit);
    if (comments.some(isDocComment)) return [];
    const name = `the ${what} ${nameOf(visit.node) ?? "here"}`;
    const isPlain = comments.length > 0 && !comments.some(opensAsDoc);
    const text = isPlain
      ? `${name} has a plain comment, but a doc comment opens with /** and closes with */`
      : `${name} needs a /** doc comment */ above it`;
    return [remark(visit.node, text)];
  });
}

function kindOf(node: Node): string | null {
  if (node.type === "ClassDeclaration") return "class";
  if (node.type === "FunctionDeclaration") return "function";
  if (isMethod(node) || node.type === "ObjectMethod") return "method";
  if (node.type !== "VariableDeclarator") return null;
  if (node.init?.type === "ClassExpression") return "class";
  return isFunctionValue(node.init) ? "function" : null;
}

/** A comment above `export const f = ...` belongs to the outermost of the three nodes that start there. */
function commentsAbove({ node, up }: Visit): Comment[] {
  const isWrapped = up !== null && /^(Export\w+|Variable)Declaration$/.test(up.node.type);
  return [...(node.leadingComments ?? []), ...(isWrapped ? commentsAbove(up) : [])];
}

function opensAsDoc({ type, value }: Comment): boolean {
  return type === "CommentBlock" && value.startsWith("*");
}

function isDocComment(comment: Comment): boolean {
  return opensAsDoc(comment) && /[\p{L}\p{N}]/u.test(comment.value);
}
