import { expect, test } from "vitest";
import { compile } from "./compile.ts";
import { placeOf, runModule, strictExports } from "./loader.ts";

async function load(files, entry = Object.keys(files)[0]) {
  const resolve = async (name) => {
    if (name === "ours") return { exports: strictExports(name, { two: 2 }) };
    if (!(name in files)) throw new Error("no such file");
    return compile(files[name], name);
  };
  return runModule(compile(files[entry], entry), resolve);
}

test("TypeScript runs as it is, with its imports, top-level await and cycles", async () => {
  const exports = await load({
    "a.ts": `import { two } from "ours"; import { twice } from "b.ts";
      enum Kind { One = 1 }
      export const base: number = await Promise.resolve(Kind.One + two);
      export default class Thing { #size = twice(); size(): number { return this.#size; } }`,
    "b.ts": `import { base } from "a.ts"; export const twice = () => base * 2;`,
  });
  expect([exports.default.name, new exports.default().size()]).toEqual(["Thing", 6]);
});

test.each([
  ["\n\nlet x = ;", "my file (1).ts:3: Unexpected token"],
  ["interface A {\n}\nthrow new Error('boom');", "my file (1).ts:3: boom"],
  [
    '\nimport { x } from "gone.ts";\nx();',
    'my file (1).ts:2: cannot import "gone.ts": no such file',
  ],
  ['import { three } from "ours";\nthree;', 'my file (1).ts:2: "ours" has no export named "three"'],
  ["let a = 1;\nlet a = 2;", /^my file \(1\)\.ts:2: .*'a' has already been declared/],
  ["throw 5;", "my file (1).ts: 5"],
])("a fault names the user's own file and line: %#", async (source, message) => {
  await expect(load({ "my file (1).ts": source })).rejects.toThrow(message);
});

test("a later throw is traced to the user's line", async () => {
  const { fail } = await load({
    "C:\\work\\late.ts": "export function fail() {\n  JSON.parse('');\n}",
  });
  const thrown = await Promise.resolve()
    .then(fail)
    .catch((error) => error);
  expect(placeOf(new Error("wrapped", { cause: thrown }))).toBe("C:\\work\\late.ts:2");
});
