// What is said of a file without running it.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import answer from "../assignments/bacteria/answer.ts?raw";
import { builtIn } from "../list.ts";
import { undocumented } from "./comments.ts";
import { toReview } from "./review.ts";
import { loopGuards, withInsertions } from "./rewrite.ts";
import { slipsIn } from "./slips.ts";
import { parseSource } from "./syntax.ts";

const bacteria = await builtIn("bacteria");

function changed(from: string, to: string) {
  expect(answer).toContain(from);
  return parseSource(answer.replace(from, to));
}

test.each([
  ["food >= 3 &&", "food >= 3 and", 35, "&& for and"],
  ["if (toFood)", "if (not toFood)", 12, "! for not"],
  ["} else if (food > 0)", "} elif (food > 0)", 38, "`else if`"],
  ["if (toFood)", "if toFood", 12, "round brackets"],
  ["override update", "function update", 6, "just its name"],
  ["else this.die();\n  }", "else this.die();\n", 18, "closing } is missing"],
  ['"gridlings/bacteria"', "“gridlings/bacteria”", 1, "curly quotes"],
  ["import", "<<<<<<< HEAD\nimport", 1, "merge"],
  ["import", "# Mine\nimport", 1, "starts with //"],
  ["const up", "/(/; const up", 21, "regular expression"],
  ["import", "a;".repeat(100_000), null, "longer than the limit"],
])("a file that does not parse says why: %#", (from, to, line, words) => {
  expect(changed(from, to)).toEqual({ line, text: expect.stringContaining(words) });
});

test.each([
  ["Bacterium, Vector2", "Bacterium", 7, "Vector2 is not imported"],
  [
    '{ Bacterium, Vector2 } from "gridlings/bacteria"',
    '{ Bacterium, Vector2 } from "gridlings"',
    1,
    "Bacterium comes from",
  ],
  ["this.move(up)", "self.move(up)", 22, "this for self"],
  ["this.move(up)", "this.position.add(up)", 22, "changes nothing"],
  ["this.move(up)", "this.env.update", 22, "not called"],
  ["override update", "static update", 6, "static"],
  ["const toFood", "for (const way in ways); const toFood", 8, "write `of`"],
])("%s as %s is named", (from, to, line, words) => {
  expect(slipsIn(changed(from, to), bacteria)).toEqual([
    { line, text: expect.stringContaining(words) },
  ]);
});

test.each([
  ["/** A. */ function f() { const half = (x) => x / 2; }", []],
  ["/** A. */ function f(a: 1): 1; function f(a: 2): 2; function f(a) {}", []],
  ["/** A. */ exports.A = class {};", []],
  ["/** A. */ export const A = class {};", []],
  ["exports.A = class {};", ["class A"]],
  ["export const f = () => {};", ["function f"]],
  ["/** A. */ function f() { function g() {} }", ["function g"]],
  ["/** A. */ abstract class A { /** B. */ abstract b(); c() {} }", ["method c"]],
])("doc comments in %s", (source, wanting) => {
  expect(undocumented(parseSource(source)).map(({ text }) => text)).toEqual(
    wanting.map((words) => expect.stringContaining(words)),
  );
});

test("a damaged file is either read or refused, and guarding its loops breaks nothing", async () => {
  const source = `${answer}\na: for (const b of []) while (b) do continue a; while (b);`;
  const scraps = fc.constantFrom(
    "",
    "{",
    "}",
    "(",
    "`",
    "/",
    "<",
    "class ",
    "abstract ",
    "for (;;)",
  );
  await fc.assert(
    fc.property(fc.nat(source.length), fc.nat(12), scraps, (at, length, scrap) => {
      const damaged = source.slice(0, at) + scrap + source.slice(at + length);
      const syntax = parseSource(damaged);
      if ("text" in syntax) return void expect(syntax.line).toBeGreaterThan(0);
      const remarks = [undocumented, slipsIn, toReview].flatMap((read) => read(syntax, bacteria));
      for (const { line } of remarks) expect(line).toBeGreaterThan(0);
      expect(parseSource(withInsertions(damaged, loopGuards(syntax)))).toHaveProperty("program");
    }),
    { numRuns: 200 },
  );
});
