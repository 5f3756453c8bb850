import { expect, test } from "vitest";
import { matchName, printable, quote } from "./text.ts";

test("control characters can't reach a terminal", () => {
  expect(printable("a\x1b[2J\r\x9b\u202eb\né")).toBe("a\\u001b[2J\\u000d\\u009b\\u202eb\né");
});

test("a quoted value is short", () => {
  expect(quote("x".repeat(1000))).toHaveLength(60);
});

test("letter case is forgiven unless it tells two names apart", () => {
  expect(["NE", "aB", "Ab"].map((typed) => matchName(["ne", "aB", "AB"], typed))).toEqual([
    "ne",
    "aB",
    undefined,
  ]);
});
