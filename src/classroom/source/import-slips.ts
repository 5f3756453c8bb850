/** Slips in what a file imports. */
import type { ImportDeclaration, Node } from "@babel/types";
import { quote } from "../../engine/text.ts";
import type { Names } from "../assignment.ts";
import { allowedFrom, refusedModule, refusedName } from "../sandbox/imports.ts";
import type { Remark } from "../trial.ts";
import { isDeclaration, isVariable, nameOf, remark, type Visit } from "./syntax.ts";

export function refusedImports(node: ImportDeclaration, imports: Names): Remark[] {
  if (node.importKind === "type") return [];
  const allowed = allowedFrom(imports, node.source.value);
  if (allowed === undefined) return [remark(node, refusedModule(imports, node.source.value))];
  return node.specifiers.flatMap((each: Node): Remark[] => {
    if (each.type === "ImportDefaultSpecifier" && !allowed.includes("default"))
      return [remark(each, `${refusedName("default")}: put the names in braces`)];
    if (each.type !== "ImportSpecifier" || each.importKind === "type") return [];
    const name = nameOf(each.imported) as string;
    if (allowed.includes(name)) return [];
    const home = homeOf(name, imports);
    return [remark(each, home ? `${name} comes from ${quote(home)}` : refusedName(name))];
  });
}

/** The first use of each name that could have been imported, and was not. */
export function forgottenImports(visits: readonly Visit[], imports: Names): Remark[] {
  const names = visits.filter(isVariable);
  const told = new Set(
    names.filter(isDeclaration).map(({ node }: Visit): string | undefined => nameOf(node)),
  );
  return names.flatMap(({ node, up }: Visit): Remark[] => {
    const name = nameOf(node) as string;
    const home = told.has(name) ? undefined : homeOf(name, imports);
    // Types are dropped before a file runs, and these lines do no more than pass a name on.
    if (home === undefined || /^TS|Specifier$/.test(up?.node.type ?? "")) return [];
    told.add(name);
    return [remark(node, `${name} is not imported: add it to the import from ${quote(home)}`)];
  });
}

function homeOf(name: string, imports: Names): string | undefined {
  return Object.keys(imports).find((module: string): boolean => imports[module].includes(name));
}
