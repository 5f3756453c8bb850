// Who handed in what, in folders as they really arrive.
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { builtIn } from "../src/classroom/list.ts";
import { intakeAt } from "../src/node/classroom/handins.ts";
import { folder } from "./support/cli.ts";

const bacteria = await builtIn("bacteria");
const [A, B, C] = ["a", "b", "c"].map((mark) => `class Eater {} // ${mark}`);

function zip(files: object) {
  const bytes = ([name, content]) => [
    name,
    typeof content === "string" ? strToU8(content) : content,
  ];
  return zipSync(Object.fromEntries(Object.entries(files).map(bytes)));
}

/** Each student's source, or why there is none. */
function found(files: object, reading = "class", paths = ["."]) {
  const root = folder(files);
  const { handins, strays } = intakeAt(
    paths.map((path) => join(root, path)),
    bacteria,
    reading,
  );
  const entry = ({ student, open }) => [student, open().source ?? open().problem];
  return { work: Object.fromEntries(handins.map(entry)), strays };
}

test.each([
  ["an empty file", { "ada/bacteria.ts": "", "ada/bacteria (1).ts": A }],
  ["a copy in a folder below", { "ada/hw/bacteria.ts": A, "ada/hw/v1/bacteria.ts": B }],
  ["a backup", { "ada/src/bacteria.ts": A, "ada/backup/bacteria.ts": B }],
  ["other code", { "ada/hw/作业.ts": A, "ada/tools/make.js": "1" }],
  ["packages", { "ada/a/b/x.ts": A, "ada/node_modules/x/bacteria.ts": B, "ada/._x.ts": "\0" }],
])("a student's work is told from %s", (_, files) => {
  expect(found(files, "likely a student", ["ada"]).work).toEqual({ ada: A });
});

test("a course site's zip may hold students' zips", () => {
  const all = zip({
    "ada/hw.zip": zip({ "hw\\bacteria.ts": A }),
    "ben.zip": zip({ "again.zip": zip({ "b.ts": B }) }),
    "cy.zip": "junk",
    "di.zip": zip({ "2.zip": zip({ "3.zip": zip({ "b.ts": C }) }) }),
  });
  expect(found({ "all.zip": all }, "class", ["all.zip"]).work).toEqual({
    ada: A,
    ben: B,
    cy: expect.stringContaining("could not be opened"),
    di: expect.stringContaining("only 3 deep"),
  });
});

test("a broken zip among several costs only its student", () => {
  const files = { "ada.zip": "junk", "ben/one.ts": A, "ben/two.ts": B, "cy/c.ts": C };
  expect(found(files, "likely a student", ["ada.zip", "ben", "cy"]).work).toEqual({
    ada: expect.stringContaining("could not be opened"),
    ben: expect.stringContaining("could each be"),
    cy: C,
  });
});

test("a class may be filed by section", () => {
  const even = { "1/ada/a.ts": A, "1/ben/a.ts": B, "2/cy/a.ts": C, "2/di/a.ts": C };
  expect(found(even).work).toEqual({ "1/ada": A, "1/ben": B, "2/cy": C, "2/di": C });
  const odd = { "1/ada/a.ts": A, "1/ben/a.ts": B, "1/cy/a.ts": C, "di/a.ts": C };
  expect(found(odd).work).toEqual({ "1/ada": A, "1/ben": B, "1/cy": C, di: C });
});

test("what is no student's is named, unless it is litter", () => {
  const litter = { ".DS_Store": "x", "Thumbs.db": "x", "$RECYCLE.BIN/x": "x", "~$a.docx": "x" };
  expect(found({ ...litter, "ada_1.ts": A, "ben_2.ts": B, "cy_3.pdf": "x" })).toEqual({
    work: { "ada_1.ts": A, "ben_2.ts": B },
    strays: ["cy_3.pdf"],
  });
});

test("a class may have just one student who handed in code", () => {
  expect(found({ "ada/a.ts": A, "dan/essay.docx": "words" }).work).toEqual({
    ada: A,
    dan: expect.stringContaining("only essay.docx"),
  });
});

test("a folder that is split keeps its name", () => {
  const files = { "ada/a/bacteria.ts": A, "ada/b/bacteria.ts": "(", "ben/b.ts": "(" };
  expect(found(files, "likely a student", ["ada", "ben"]).work).toEqual({
    "ada/a": A,
    "ada/b": "(",
    ben: "(",
  });
});
