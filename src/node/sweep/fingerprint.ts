/** Digests of the code that results depend on, so that rows of two versions never share a file. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { dirname, extname, isAbsolute, join, normalize, resolve } from "node:path";
import { withFile } from "../files.ts";
import { builtFile } from "../package.ts";

/** A digest for each file, by its path from the experiment's folder. */
export type Digests = Readonly<Record<string, string>>;

/** Stands for the built-in worlds and players among the files. */
export const BUILT_IN = "Gridlings itself";

const SCRIPT = /\.([cm]?[jt]s|py|rb|pl|php|lua|r|jl|sh|ps1|bat|go|java|kts|scala|clj|hs|rkt|scm)$/i;
const COMPILED = /\.(jar|class|exe|dll|wasm|pyz)$/i;
const IMPORT_LINE = /^.*\b(import|from|require|require_relative|source|include|load|use)\b.*$/gm;

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}

export function digestFiles(paths: readonly string[]): Digests {
  const entry = (path: string): [string, string] => [
    normalize(path).replaceAll("\\", "/"),
    digestOf(withFile(path, (): Buffer => readFileSync(path))),
  ];
  return Object.fromEntries(paths.map(entry).sort());
}

export function digestBuild(): string {
  const files = ["", "chunks"].flatMap((folder: string): string[] =>
    readdirSync(builtFile(folder))
      .filter((name: string): boolean => name.endsWith(".js"))
      .sort()
      .map((name: string): string => join(builtFile(folder), name)),
  );
  return digestOf(files.map((file: string): string => digestOf(readFileSync(file))).join());
}

/** The names whose digests differ. */
export function changedBetween(before: Digests, after: Digests): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (name: string): boolean => before[name] !== after[name],
  );
}

/**
 * The code that a command names, as seen from `folder`, and the local files that it imports. Other
 * files among its arguments are left out, since they may be logs that it writes.
 */
export function filesOfCommand(command: string, folder: string = "."): string[] {
  const words = Array.from(
    command.matchAll(/"([^"]*)"|'([^']*)'|[^\s;&|<>()=]+/g),
    (match: string[]): string => match[1] ?? match[2] ?? match[0],
  );
  const isCode = (path: string): boolean => {
    const stats = statOf(resolve(folder, path));
    if (!stats?.isFile()) return false;
    const runnable = (stats.mode & 0o111) !== 0 && (path === words[0] || extname(path) === "");
    return runnable || SCRIPT.test(path) || COMPILED.test(path);
  };
  // Python and Java take a module's name in place of its file's, and Windows needs no ".exe".
  const named = words.flatMap((word: string): string[] => [
    word,
    `${word}.exe`,
    ...[".py", "/__main__.py", ".class"].map(
      (ending: string): string => word.replaceAll(".", "/") + ending,
    ),
  ]);
  const found = new Set(named.filter(isCode).map(normalize));
  // Before a script, a program given by its full path is the interpreter, which may differ by machine.
  if (found.size > 1 && isAbsolute(words[0]) && !SCRIPT.test(words[0]))
    found.delete(normalize(words[0]));
  for (const script of found) {
    if (!SCRIPT.test(script)) continue;
    const source = readFileSync(resolve(folder, script), "utf8");
    for (const path of guessImports(script, source).filter(isCode)) found.add(path);
  }
  return [...found];
}

/** In any language, the words on a line that imports are the likely names of files nearby. */
function guessImports(script: string, source: string): string[] {
  const extension = extname(script);
  const lines = source.match(IMPORT_LINE) ?? [];
  const pythonic = Array.from(
    source.matchAll(/^\s*from\s+([\w.]+)\s+import\s+(\w+)/gm),
    (match: string[]): string => `${match[1]}.${match[2]}`,
  );
  return [...(lines.join(" ").match(/[\w./-]+/g) ?? []), ...pythonic].flatMap(
    (word: string): string[] => {
      const nested = word.replaceAll(".", "/");
      return [word, word + extension, nested + extension, `${nested}/__init__.py`].map(
        (guess: string): string => join(dirname(script), guess),
      );
    },
  );
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    // The word can't be a path at all.
    return undefined;
  }
}
