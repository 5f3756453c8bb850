/** Students' own tests, which `gridlings test` runs. They need no package, so a pack works as it is. */

export interface Test {
  readonly name: string;
  /** Missing from a test that is still to be written. */
  readonly body?: () => unknown;
}

const declared: Test[] = [];

/** Declares a test, which passes unless it throws. With no body it is listed as still to write. */
export function test(name: string, body?: () => unknown): void {
  declared.push({ name, body });
}

/** Throws unless the two are alike. Lists, points and other objects are compared by their content. */
export function assertEqual<T>(actual: T, expected: T, what: string = "the value"): void {
  const [got, wanted] = [written(actual), written(expected)];
  if (actual !== expected && got !== wanted)
    throw new Error(`${what} should be ${wanted}, but is ${got}`);
}

/** The tests that have been declared since this was last asked. */
export function takeTests(): Test[] {
  return declared.splice(0);
}

/** The same text for the same content. `within` holds the objects that are being written, which may refer to each other. */
function written(value: unknown, within: readonly unknown[] = []): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `the function ${value.name}`;
  if (typeof value !== "object" || value === null) return String(value);
  if (within.includes(value)) return "(itself)";
  const inner = (item: unknown): string => written(item, [...within, value]);
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return `[${Array.from(value as unknown[], inner).join(", ")}]`;
  const name = value.constructor === Object ? "" : `${value.constructor?.name} `;
  const members =
    value instanceof Set || value instanceof Map
      ? Array.from(value as Iterable<unknown>, inner)
      : Object.entries(value).map(
          ([key, item]: [string, unknown]): string => `${key}: ${inner(item)}`,
        );
  return `${name}{ ${members.sort().join(", ")} }`;
}
