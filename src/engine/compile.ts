import { transform } from "sucrase";
import { InputError, messageOf } from "./errors.ts";
import type { Compiled } from "./loader.ts";

/** Compiles a user's TypeScript or JavaScript for `runModule`. A syntax error is an `InputError` with its line. */
export function compile(source: string, file: string): Compiled {
  const code = strip(source, file)
    .replace(/^#!/, "//")
    // The code runs as a function, where `import.meta` does not parse.
    .replace(/\bimport\.meta\b/g, "module");
  const names = Array.from(
    code.matchAll(/\brequire\((['"])(.+?)\1\)/g),
    (match: string[]): string => match[2],
  );
  return { file, code, imports: [...new Set(names)] };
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
