import { transform } from "sucrase";
import { InputError, messageOf } from "./errors.ts";
import type { Compiled } from "./loader.ts";
import { NOT_UTF8 } from "./text.ts";

/** An export list, or else a comment or a string, which is matched only to be passed over. */
const LIST_OR_TEXT =
  /^export\s*\{[\w\s,$]*\}(?!\s*from\b)|\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|`[^`]*`|"[^"\n]*"|'[^'\n]*'/gm;

/** Compiles a user's TypeScript or JavaScript for `runModule`. A syntax error is an `InputError` with its line. */
export function compile(source: string, file: string): Compiled {
  if (source.includes("\0")) throw new InputError(`${file}: ${NOT_UTF8}`);
  const code = strip(withExportListsLast(source), file)
    .replace(/^#!/, "//")
    // The code runs as a function, where `import.meta` does not parse.
    .replace(/\bimport\.meta\b/g, "module");
  const names = Array.from(
    code.matchAll(/\brequire\((['"])(.+?)\1\)/g),
    (match: string[]): string => match[2],
  );
  return { file, code, imports: [...new Set(names)] };
}

/** `export { A }` may come before `class A`, but the compiler would read `A` on the spot. No other line moves. */
function withExportListsLast(source: string): string {
  let lists = "";
  const rest = source.replace(LIST_OR_TEXT, (found: string): string => {
    if (!found.startsWith("export")) return found;
    lists += `;${found.replace(/\s+/g, " ")}`;
    return `;${found.replace(/[^\n]/g, "")}`;
  });
  return lists === "" ? source : `${rest}\n${lists}`;
}

function strip(source: string, file: string): string {
  try {
    return transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true })
      .code;
  } catch (thrown) {
    const line = (thrown as { loc?: { line: number } }).loc?.line;
    const cause = messageOf(thrown).replace(/ \(\d+:\d+\)$/, "");
    throw new InputError(`${file}${line ? `:${line}` : ""}: ${cause}`);
  }
}
