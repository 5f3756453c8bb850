import * as fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "./errors.ts";
import { readJson, readTyped, writeTyped } from "./json.ts";
import * as shape from "./shape.ts";

const place = shape.list(shape.integer(1, 9), 2, 2);
const scenario = shape.object({
  size: shape.optional(shape.integer(3, 9), 5),
  monster: shape.optional(shape.either(shape.choice("random"), place), null),
  scatter: shape.optional(shape.table(shape.integer(0, 9)), {}),
});
const read = (text) => readJson(text, "s.json", (value) => scenario.read(value, []));

test("comments, trailing commas, CRLF and letter case are forgiven", () => {
  const text = '// Week 3\r\n{\r\n "size": 4, /* small */\r\n "monster": "Random",\r\n}\r\n';
  expect(read(text)).toEqual({ size: 4, monster: "random", scatter: {} });
});

test.each([
  ["", "s.json: it is empty"],
  ['{\n"size": 2}', "s.json:2: size must be a whole number from 3 to 9, not 2"],
  ['{"monster":\n[1,\n10]}', "s.json:3: monster[1] must be a whole number from 1 to 9, not 10"],
  ['{"monster": 3}', 'monster must be "random", or a list of 2 items'],
  ['{\n\n"sise": 4}', 's.json:3: unknown key "sise": the keys are size, monster and scatter'],
  ['{"size": 4,\n"size": 5}', 's.json:2: the key "size" is given twice'],
  ['{"__proto__": {"size": 4}}', 'unknown key "__proto__"'],
  ["{'size': 4}", "straight double quotes"],
  ['{"size": 4\n"monster": "random"}', "s.json:2: not valid JSON: comma expected"],
  ['{"size": 4', "cut short"],
  ["[".repeat(100_000), "nested more than 32 deep"],
  ["[]", "must be an object"],
  [
    '{"scatter": {"a": 1},\r"monster": [1, 2],\r"size": "4"}',
    "s.json:3: size must be a whole number from 3 to 9, written without quotes",
  ],
  [`[${"0,".repeat(5_000_000)}]`, "more than the limit of 4100000 values"],
  [`"${"\\n".repeat(5_000_000)}"`, "more than the limit of 4100000 values"],
  [JSON.stringify({ ...Array(10_001).fill(0) }), "more than the limit of 10000 keys"],
])("%# is refused with its cause", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("flags and links have short forms", () => {
  const monster = shape.either(shape.choice("random"), place);
  for (const text of ["2,3", "2, 3", "[2,3]"])
    expect(readTyped(monster, text, "m")).toEqual([2, 3]);
  expect(readTyped(monster, "RANDOM", "m")).toBe("random");
  expect(readTyped(shape.table(shape.number(0, 1)), "trap=.5, poison:0", "c")).toEqual({
    trap: 0.5,
    poison: 0,
  });
  for (const text of ["", "0x4", "4 5", "4,5", "Infinity"]) {
    expect(() => readTyped(shape.integer(0, 99), text, "size")).toThrow(
      "size must be a whole number",
    );
  }
});

test("what is written for a link is read back", async () => {
  const table = shape.table(shape.list(shape.text(), 99));
  await fc.assert(
    fc.property(fc.dictionary(fc.stringMatching(/^[a-z]+$/), fc.array(fc.string())), (value) => {
      expect(readTyped(table, writeTyped(value), "t")).toEqual(value);
    }),
  );
});

test("JSON is read as the language itself reads it", async () => {
  await fc.assert(
    fc.property(fc.json({ maxDepth: 5 }), (text) => {
      fc.pre(!text.includes("__proto__"));
      expect(readJson(text, "s.json", (value) => value)).toEqual(JSON.parse(text));
    }),
  );
});

test("any text gives a value or an InputError", async () => {
  const pieces = fc.constantFrom(...'{}[]:,"\\\n\0-.1e/*', '"size"', '"monster"', "null", "4");
  await fc.assert(
    fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
      try {
        expect(read(parts.join(""))).toHaveProperty("size");
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 3000 },
  );
});
