/** A teacher's function as text that works anywhere, which it does only if it uses nothing from around it. */
import { InputError } from "../../engine/errors.ts";
import {
  isDeclaration,
  isVariable,
  nameOf,
  parseSource,
  type Syntax,
  type Visit,
} from "./syntax.ts";

/** An expression whose value is the function. `what` names it in a refusal. */
export function standAlone(fn: (...args: never[]) => unknown, what: string): string {
  // A method's text is an expression only inside an object.
  for (const text of [`(${fn})`, `Object.values({ ${fn} })[0]`]) {
    const syntax = parseSource(text);
    if ("text" in syntax) continue;
    const stranger = outsideName(syntax);
    if (stranger === undefined) return text;
    throw new InputError(
      `${what} uses ${stranger} from outside itself, so it cannot be handed out: write the value inside the function`,
    );
  }
  throw new InputError(`${what} cannot be handed out: write it as an arrow function`);
}

function outsideName({ visits }: Syntax): string | undefined {
  const names = visits.filter(isVariable);
  const declared = names.filter(isDeclaration).map(({ node }: Visit): unknown => nameOf(node));
  return names
    .map(({ node }: Visit): string => nameOf(node) as string)
    .find((name: string): boolean => !declared.includes(name) && !(name in globalThis));
}
