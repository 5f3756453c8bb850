/** What a student's imports give: the names that the assignment lists, and no others. */
import { type Exports, strictExports } from "../../engine/loader.ts";
import { listOf, quote } from "../../engine/text.ts";
import type { Names } from "../assignment.ts";

/** People write `./ants`, `./ants.js` and `./ants.ts` for one module. */
export function moduleKey(name: string): string {
  return name.replace(/^\.\//, "").replace(/\.[jt]s$/, "");
}

/** The names that may be imported from a module, or `undefined` if it may not be imported at all. */
export function allowedFrom(imports: Names, module: string): readonly string[] | undefined {
  const isIt = (name: string): boolean => moduleKey(name) === moduleKey(module);
  return imports[Object.keys(imports).find(isIt) ?? ""];
}

export function refusedModule(imports: Names, module: string): string {
  return `${quote(module)} may not be imported: this assignment allows only ${listOf(Object.keys(imports).map(quote))}`;
}

export function refusedName(name: string): string {
  return `${name === "default" ? "the default export" : name} may not be imported in this assignment`;
}

/**
 * A module with only the allowed names working. Any other fails when it is used, not when it is
 * imported, so that borrowing one class costs the marks of that class alone.
 */
export function restrict(module: string, exported: Exports, allowed: readonly string[]): Exports {
  const entries = Object.keys(exported)
    .filter((name: string): boolean => name !== "__esModule")
    .map((name: string): [string, unknown] => [
      name,
      allowed.includes(name) ? exported[name] : withheld(name),
    ]);
  return strictExports(module, Object.fromEntries(entries));
}

/** Whether a class is one that may not be imported, or extends one. */
export function isBorrowed(kind: unknown): boolean {
  return typeof kind === "function" && kind.prototype instanceof Withheld;
}

class Withheld {}

function withheld(name: string): unknown {
  function refuse(): never {
    throw new Error(refusedName(name));
  }
  refuse.prototype = new Withheld();
  // A class that extends this one looks here for its static members, so only data is refused outright.
  return /^[A-Z][a-z]/.test(name) ? refuse : new Proxy(refuse, { get: refuse });
}
