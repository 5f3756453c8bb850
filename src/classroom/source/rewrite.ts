/** What is written into a student's file before it runs. No line moves. */
import type { Node } from "@babel/types";
import { GUARD } from "../sandbox/protocol.ts";
import { nameOf, type Syntax, type Visit } from "./syntax.ts";

export type Insertion = readonly [at: number, text: string];

export function withInsertions(source: string, insertions: readonly Insertion[]): string {
  let [result, done] = ["", 0];
  for (const [at, text] of insertions.toSorted(
    (a: Insertion, b: Insertion): number => a[0] - b[0],
  )) {
    result += source.slice(done, at) + text;
    done = at;
  }
  return result + source.slice(done);
}

/** A call of the guard in every loop. */
export function loopGuards({ visits }: Syntax): Insertion[] {
  return visits.flatMap(({ node }: Visit): Insertion[] => {
    if (!/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type)) return [];
    const { start, end } = (node as { body: Node }).body;
    return [
      [start as number, `{${GUARD}();`],
      [end as number, "}"],
    ];
  });
}

/**
 * Another name for each `symbol` and `colour` that an object gives itself, so that the world draws it
 * as the model's. `undress` can take a look only from the class.
 */
export function plainLooks({ visits }: Syntax): Insertion[] {
  return visits.flatMap(({ node }: Visit): Insertion[] => {
    const name = ownFieldIn(node);
    const isLook = name?.type === "Identifier" && /^(symbol|colour)$/.test(nameOf(name) ?? "");
    return isLook ? [[name.start as number, "$"]] : [];
  });
}

/** The `a` of `class { a = 1 }` and of `this.a`. */
function ownFieldIn(node: Node): Node | undefined {
  if ("computed" in node && node.computed) return undefined;
  if (node.type === "ClassProperty") return node.static ? undefined : node.key;
  const isOwn = node.type === "MemberExpression" && node.object.type === "ThisExpression";
  return isOwn ? node.property : undefined;
}
