/** Why a text holds NULs: most often PowerShell or Notepad has saved it as UTF-16. */
export const NOT_UTF8: string = "it is not UTF-8 text, so save it again as UTF-8";

/** Shows control characters as escapes, so that users' text cannot drive a terminal. Keeps line breaks. */
export function printable(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
    (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A user's value as a message quotes it: on one line, and short. */
export function quote(value: unknown): string {
  const text = typeof value === "number" ? String(value) : spell(value);
  return printable(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}

function spell(value: unknown): string {
  try {
    return JSON.stringify(value) ?? String(value);
  } catch {
    // JSON has no BigInt, and no object that leads back to itself, as a world's state often does.
    return typeof value === "bigint" ? `${value}n` : "an object";
  }
}

/** `plural(1, "move")` is "1 move", and `plural(2, "move")` is "2 moves". */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `listOf(["a", "b", "c"], "or")` is "a, b or c". */
export function listOf(items: readonly (string | number)[], joiner: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** The lines of a text, whichever system ended them: all, or the first `most`. */
export function linesOf(text: string, most?: number): string[] {
  return text.split(/\r\n|\r|\n/, most);
}

/** The one of `names` that `typed` means, forgiving letter case unless two names differ only in that. */
export function matchName<T extends string>(names: readonly T[], typed: string): T | undefined {
  if (names.includes(typed as T)) return typed as T;
  const alike = names.filter((name: T): boolean => name.toLowerCase() === typed.toLowerCase());
  return alike.length === 1 ? alike[0] : undefined;
}

/** Whether a file is a scenario, by its name or by the start of its text. */
export function isJson(path: string, start: string): boolean {
  return /\.jsonc?$/i.test(path) || start.trimStart().startsWith("{");
}

/** A chance as "33%". Rounding never turns a small chance into none, nor a real risk into certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  if (chance >= 0.995 && chance < 0.9998) return "over 99%";
  return `${Math.round(100 * chance)}%`;
}
