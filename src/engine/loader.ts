/**
 * Runs users' modules. The command, the grader and the browser's worker all use it, each with its own
 * host. A file is compiled to a function that gets its imports from a table, so `gridlings` always
 * means the running copy, and no `package.json`, import map or loader hook is needed.
 */
import { InputError, messageOf } from "./errors.ts";
import { quote } from "./text.ts";

export type Exports = Readonly<Record<string, unknown>>;

/** A user's file, ready to run. Plain JSON, so that it can be compiled in one process and run in another. */
export interface Compiled {
  /** Names the file in stack traces and messages. */
  readonly file: string;
  /** Each statement is on the line where the user wrote it. */
  readonly code: string;
  readonly imports: readonly string[];
}

/** Finds what `from` imports as `name`: a ready module's exports, or another of the user's files. */
export type Resolver = (name: string, from: string) => Promise<{ exports: Exports } | Compiled>;

// Each file's code, kept so that a stack trace can be searched for the user's own line.
const userFiles = new Map<string, string>();

const HEADING = /\bclass\b.*\bextends\b[^(]*$/;

/** Runs a compiled file, after its imports, and returns its exports. A fault is an `InputError` with the file and line. */
export async function runModule(
  { file, code, imports }: Compiled,
  resolve: Resolver,
  loaded: Map<string, Exports> = new Map(),
): Promise<Exports> {
  const module = { exports: {} };
  loaded.set(file, module.exports);
  userFiles.set(file, code);
  const table = new Map<string, Exports | InputError>();
  for (const name of imports) table.set(name, await importFor(file, name, resolve, loaded));
  const require = (name: string): Exports => {
    const found = table.get(name) ?? new InputError(`cannot import ${quote(name)}`);
    // Thrown only now, from inside the user's import statement, so that the stack has its line.
    if (found instanceof InputError) throw new Error(found.message);
    return found;
  };
  const body = await toFunction(file, code);
  try {
    await body(require, module.exports, module);
  } catch (thrown) {
    throw new InputError(`${placeOf(thrown) ?? file}: ${messageOf(thrown)}`);
  }
  // A CommonJS file may have put another object in place of its exports.
  loaded.set(file, module.exports);
  return module.exports;
}

/**
 * The innermost line of a user's file in an error's stack or its cause's, as `file:line`. A function
 * that returned something wrong has left the stack, so such an error has the function as its cause.
 */
export function placeOf(thrown: unknown): string | undefined {
  if (typeof thrown === "function") return placeOfSource(String(thrown));
  if (!(thrown instanceof Error)) return undefined;
  const inCause = placeOf(thrown.cause);
  if (inCause) return inCause;
  let heading: string | undefined;
  for (const frame of (thrown.stack ?? "").split("\n")) {
    for (const [file, code] of userFiles) {
      const line = Number.parseInt(frame.split(`${urlOf(file)}:`)[1], 10);
      if (Number.isNaN(line)) continue;
      // A class with no constructor of its own is blamed at its heading, but the fault is at the `new`.
      const isHeading = frame.includes("at new ") && HEADING.test(code.split("\n", line)[line - 1]);
      if (!isHeading) return `${file}:${line}`;
      heading ??= `${file}:${line}`;
    }
  }
  return heading;
}

/** The user's files that have run. */
export function filesRun(): string[] {
  return [...userFiles.keys()];
}

function placeOfSource(source: string): string | undefined {
  for (const [file, code] of userFiles) {
    const at = code.indexOf(source);
    if (at >= 0) return `${file}:${code.slice(0, at).split("\n").length}`;
  }
  return undefined;
}

/** One of our modules as a user's file sees it: importing a name that it lacks is an error, as in an ES module. */
export function strictExports(name: string, exported: Exports): Exports {
  const lacking = new Proxy(
    {},
    {
      get(_: object, key: string | symbol): undefined {
        if (typeof key === "symbol" || key === "then") return undefined;
        throw new Error(`"${name}" has no export named ${quote(key)}`);
      },
    },
  );
  // Only a missing name reaches the prototype, so the real ones cost no more than any property.
  return Object.setPrototypeOf({ __esModule: true, ...exported }, lacking);
}

async function toFunction(
  file: string,
  code: string,
): Promise<(...scope: unknown[]) => Promise<void>> {
  const source = `(async function (require, exports, module) {${code}\n})`;
  try {
    // biome-ignore lint/security/noGlobalEval: running the user's own file is this module's job
    return globalThis.eval(`${source}\n//# sourceURL=${urlOf(file)}`);
  } catch (thrown) {
    // The compiler lets through slips such as a name declared twice, and `eval` gives no line for them.
    const { lineOfSyntaxError } = await import("./syntax.ts");
    throw new InputError(`${file}${lineOfSyntaxError(source)}: ${messageOf(thrown)}`);
  }
}

async function importFor(
  file: string,
  name: string,
  resolve: Resolver,
  loaded: Map<string, Exports>,
): Promise<Exports | InputError> {
  let found: Awaited<ReturnType<Resolver>>;
  try {
    found = await resolve(name, file);
  } catch (thrown) {
    return new InputError(`cannot import ${quote(name)}: ${messageOf(thrown)}`);
  }
  if ("exports" in found) return found.exports;
  return loaded.get(found.file) ?? runModule(found, resolve, loaded);
}

/** A source URL may not hold spaces or quotes. The scheme keeps it apart from our own files' frames. */
function urlOf(file: string): string {
  return `user:${encodeURI(file).replaceAll("'", "%27")}`;
}
