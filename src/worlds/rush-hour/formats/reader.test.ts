import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readAnswers } from "../../../../tests/support/rush-hour.ts";
import { InputError } from "../../../engine/errors.ts";
import { Board } from "../board.ts";
import { cellsOf } from "./cells.ts";
import { layoutOf } from "./draft.ts";
import { PuzzleReader, readDrafts } from "./reader.ts";

const ROWS = ["CC..B.", "....B.", ".AA.B.", "......", "......", "......"];
const LINE = ROWS.join("").replaceAll(".", "o");
const PICTURE = ROWS.join("/");

const FORMS = {
  course: "h, 2, 2, 1\nv, 3, 0, 4\nh, 2, 0, 0\n",
  named: "car,orientation,col,row,length\nC,H,1,1,2\nB,V,5,1,3\nX,H,2,3,2\n",
  jams: "First\n6\n1 2 h 2\n4 0 v 3\n0 0 h 2\n.\n",
  lines: `02 ${LINE} 57\n`,
  grids: `${ROWS.join("\n")}\n`,
};

/** Each puzzle of a text as its picture, or as the message that refuses it. */
function read(text: string, options = {}) {
  const attempt = (work) => {
    try {
      return work();
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  };
  const show = (draft) => attempt(() => Board.from(layoutOf(draft)).rows().join("/"));
  return [attempt(() => readDrafts(text, { source: "f", ...options }).map(show))].flat();
}

describe.each(Object.entries(FORMS))("the %s form", (form, text) => {
  const picture = form === "named" ? PICTURE.replaceAll("A", "X") : PICTURE;

  test.each([
    ["as it is", text],
    ["with a byte order mark", `\ufeff${text}`],
    ["with CRLF", text.replaceAll("\n", "\r\n")],
    ["with CR", text.replaceAll("\n", "\r")],
    ["without a last line break", text.trimEnd()],
    ["with blank lines", `\n${text.replaceAll("\n", "\n \n")}`],
    ["with a spreadsheet's empty rows", `,,,\n${text.replaceAll("\n", "\n;;;\n")}`],
    ["with empty columns at the end", text.replaceAll("\n", ",,\n")],
    ["under a title", `Homework 3, puzzle 2\nby Ada\n${text}`],
    ["under a title with numbers", `CPSC 231 Assignment 4 2019\n6 x 6 puzzle\n${text}`],
    ["with comments", `# mine\n${text.replaceAll("\n", "  # note\n")}`],
    ["indented", text.replace(/^/gm, "\t ")],
    ["in a fence", `\`\`\`text\n${text}\`\`\`\n`],
    ["in capitals", text.toUpperCase()],
    ["with semicolons", text.replace(/, ?| /g, ";")],
    ["with tabs", text.replace(/, ?| /g, "\t")],
    ["with spaces", text.replace(/, ?/g, " ")],
    ["quoted", text.replace(/[\w.]+/g, '"$&"')],
    ["with words", text.replace(/\bh\b/gi, "horizontal").replace(/\bv\b/gi, "Vertical")],
  ])("reads the same %s", (_, saved) => {
    expect(read(saved)).toEqual([picture]);
  });

  test("reads the same in place of a file's name", () => {
    expect(read(text, { source: text })).toEqual([picture]);
  });

  test("reads the same in pieces of one character", () => {
    const saved = text.replaceAll("\n", "\r\n");
    const reader = new PuzzleReader();
    const drafts = [...saved].flatMap((piece) => reader.read(piece));
    expect([...drafts, ...reader.end()]).toEqual(readDrafts(saved));
  });

  test("after any slip gives puzzles or messages, and never crashes", async () => {
    const slip = fc.tuple(
      fc.nat(text.length),
      fc.nat(4),
      fc.string({ unit: "binary-ascii", maxLength: 3 }),
    );
    await fc.assert(
      fc.property(
        slip,
        ([at, cut, typed]) => read(text.slice(0, at) + typed + text.slice(at + cut)).length > 0,
      ),
      { numRuns: 500 },
    );
  });
});

describe("lists of cars", () => {
  test("a header gives the order of the columns, and others are passed over", () => {
    const text = "Row,Column,Length,Direction,Notes\n2,1,2,h,the red one\n0,4,3,v,\n0,0,2,h,small";
    expect(read(text)).toEqual([PICTURE]);
  });

  test("a header may spell the orientations out", () => {
    expect(read(`Horizontal or vertical, length, row, column\n${FORMS.course}`)).toEqual([PICTURE]);
  });

  test("named cars keep names that are long or differ only in case", () => {
    const board = Board.load("car,orientation,col,row,length\nAB,H,1,1,2\nab,H,3,1,2\nX,H,1,3,2");
    expect(board.cars.map((car) => car.name)).toEqual(["X", "AB", "ab"]);
  });

  test("the size comes from the option, or else from the file's own name", () => {
    const sizeOf = (options) => Board.load("X,H,1,5,2", options).size;
    expect(sizeOf({ source: "6x6/Rushhour9x9_4.csv" })).toBe(9);
    expect(sizeOf({ source: "Rushhour9x9_4.csv", size: 10 })).toBe(10);
    expect(() => sizeOf({ source: "9x9/board.csv" })).toThrow("6x6 board");
  });

  test.each([
    ["h, 2, 2, 0\n\nv, 2, 1, 1", "f:3: car B overlaps car A"],
    ["h, 2, 2, 0\nv, 3, 4, 5", "f:2: car B is off the 6x6 board"],
    ["h, 2, 1, 0", "f:1: the target, car A, must lie along the exit row"],
    ["h, 2, 2, 0\nv, 3, 0", 'f:2: "v, 3, 0" is not a car: it needs 4 values'],
    ["h, 2, 2, 0\nd, 3, 0, 4", 'the orientation must be h or v, not "d"'],
    ["h, 2, 2, 0\nv, 2.5, 0, 4", 'the length must be a whole number, not "2.5"'],
    ["h, 2, 2, 0\nthe end", 'f:2: "the end" is not a car'],
    ["h, 2, two, 0\nh, 2, 2, 3", 'f:1: "h, 2, two, 0" is not a car'],
    ["j, 2, 2, 0\nh, 2, 2, 3", 'f:1: "j, 2, 2, 0" is not a car'],
    ["j, 2, two, 0\nh, 2, 2, 3", 'f:1: "j, 2, two, 0" is not a car'],
    ["horizntal, 2, 2\nh, 2, 2, 3", 'f:1: "horizntal, 2, 2" is not a car'],
    ["h, 2, 2, 0\n#NAME?,3,0,4", 'f:2: "#NAME?,3,0,4" is not a car'],
    ["X,H,1,5,2\nB,V,9,1,2", "if it is 9x9, say so with --size 9"],
    ["h, 2, 2, 0\n.\nv, 3, 0, 4", 'f:2: "." is not a car'],
    ["A,H1,2\nX,H,2,3,2", 'f:1: "A,H1,2" is not a car'],
    ["h, 2\nh, 2, 2, 3", 'f:1: "h, 2" is not a car'],
    ["car,orientation,col,row,length\nA,H,1,3,2", "no car is named X"],
    ["car,orientation,col,row,length", "there are no cars under this header"],
    ["h, 2, 2, 0\n".repeat(200), "f:129: no board has room for more than 128 cars"],
  ])("bad list %# is refused with its line", (text, message) => {
    expect(read(text)).toEqual([expect.stringContaining(message)]);
  });
});

describe("boards as cells", () => {
  test("the target is whichever of A and X lies along the exit row", () => {
    expect(Board.load("AA..\nXX..\n....\n....").target.name).toBe("X");
    expect(Board.load("XX..\nAA..\n....\n....").target.name).toBe("A");
  });

  test("a 16x16 grid needs its size, since each row could be a 4x4 board", () => {
    const rows = Array.from({ length: 16 }, (_, row) => (row === 7 ? "AA" : "").padEnd(16, "."));
    expect(read(rows.join("\n"), { size: 16 })).toEqual([rows.join("/")]);
  });

  test("300 boards survive being written as a line and as a grid", () => {
    for (const { board: line } of readAnswers()) {
      const board = Board.load(line);
      expect([cellsOf(board.toJSON()), ...read(`${board}`)]).toEqual([
        line,
        board.rows().join("/"),
      ]);
    }
  });

  test.each([
    [LINE.slice(1), "and this has 35"],
    [LINE.replace("CC", "Co"), "car C covers only one cell"],
    [LINE.replace(/o$/, "C"), "car C is not one straight line"],
    [LINE.replace(/o$/, "X"), "a wall is a small x"],
    [LINE.replace(/o$/, "?"), `"?" can't be in a board`],
    [LINE.replace("AA", "DD"), "the target, car A or X, must lie along the exit row"],
    ["ooooAAXXoooooooo", "either could be the target"],
    ["ooooBBooooAAooooooooooooo", "car B is not one straight line"],
  ])("%s is refused", (line, message) => {
    expect(read(line)).toEqual([expect.stringContaining(message)]);
  });
});

describe("files of many", () => {
  test.each([
    ["lines", FORMS.lines, "oops\n", "f:2: "],
    ["grids", FORMS.grids, FORMS.grids.replace(".AA.B.", ".AA.B"), "f:9: "],
    ["jams", FORMS.jams, FORMS.jams.replace("4 0 v 3", "4 0 v"), "f:10: "],
  ])("a bad one among %s is reported in its place", (_, good, bad, place) => {
    expect(read(good + bad + good)).toEqual([PICTURE, expect.stringContaining(place), PICTURE]);
  });

  test.each([
    LINE.slice(0, 10),
    "ooB?",
    "?".repeat(36),
    "abcdefghijklmnopqrstuvwxyz0123456789",
    "21 lost 340",
    `#${LINE.slice(1)}`,
  ])("a first board that is broken (%s) is no title or comment", (line) => {
    expect(read(`${line}\n${FORMS.lines}`)).toEqual([expect.stringMatching(/^f:1: /), PICTURE]);
  });

  test.each(["board\tmoves", "1000 boards", "=".repeat(36), `#${LINE}`, `# ${LINE}`])(
    "%s above the boards is passed over",
    (line) => expect(read(`${line}\n${FORMS.lines}`)).toEqual([PICTURE]),
  );

  test("a second board on a line is not dropped, and a name is not taken for one", () => {
    expect(read(`${LINE} ${LINE}`)).toEqual([expect.stringContaining("there are 2 boards here")]);
    expect(read(`ROOKIE_PUZZLE_NUMBER_1,${LINE}`)).toEqual([PICTURE]);
  });

  test.each(["\n", "\nLevel 2\n", "Level 2\n"])(
    "a grid that lacks rows takes none from the next, after %j",
    (between) => {
      for (const count of [2, 3, 5]) {
        const text = [`${ROWS.slice(0, count).join("\n")}\n`, FORMS.grids, FORMS.grids];
        expect(read(text.join(between))).toEqual([expect.stringMatching(/^f:/), PICTURE, PICTURE]);
      }
    },
  );

  test.each(["lines", "grids", "jams"])("no slip in one of some %s costs another", (form) => {
    const good = `${FORMS[form]}\n`;
    for (let at = 0; at < FORMS[form].length - 1; at++) {
      for (const typed of ["", "z", "?", "1", " ", ",", "\n"]) {
        const bad = good.slice(0, at) + typed + good.slice(at + 1);
        const results = read(bad + good + bad + good);
        expect(results.length, bad).toBeGreaterThanOrEqual(4);
        expect(results.filter((each) => each === PICTURE).length, bad).toBeGreaterThanOrEqual(2);
      }
    }
  });

  test("a blank line inside a grid does not end it", () => {
    const parted = FORMS.grids.replace("\n.AA", "\n\n.AA");
    expect(read([parted, parted, FORMS.grids].join("\n"))).toEqual([PICTURE, PICTURE, PICTURE]);
  });

  test.each([
    ["a line among grids", FORMS.grids, FORMS.lines],
    ["cars among grids", FORMS.grids, `${FORMS.course}h, 2, 5, 0\n`],
    ["a grid of digits", FORMS.grids, FORMS.grids.replace(/./g, "0")],
    ["a line among jams", FORMS.jams, FORMS.lines],
    ["a grid among jams", FORMS.jams, FORMS.grids],
    ["a jam without its full stop", FORMS.jams, FORMS.jams.replace(".", "")],
  ])("%s is reported, and costs no other puzzle", (_, good, bad) => {
    expect(read(good + bad + good)).toEqual([PICTURE, expect.stringMatching(/^f:\d/), PICTURE]);
  });

  test("jams and grids keep their titles", () => {
    const names = (text) => readDrafts(text).map((draft) => draft.name);
    expect(names(FORMS.jams + FORMS.jams.replace("First", "2"))).toEqual(["First", "2"]);
    expect(names(`Level 1\n${FORMS.grids}Puzzle\n${FORMS.grids}`)).toEqual(["Level 1", "Puzzle"]);
  });

  test("a jam without its full stop may have been cut short", () => {
    expect(read(FORMS.jams.replace(".", ""))).toEqual([expect.stringContaining("no full stop")]);
  });
});

test.each([
  ["", "f: it is empty"],
  ["Dear diary", 'f:1: "Dear diary" starts no puzzle'],
  ["h\0,\0 \x002\0", "it is not UTF-8 text"],
  ["a".repeat(100_001), "f:1: the line is longer than the limit"],
])("file %# holds no puzzle, and says why", (text, message) => {
  expect(read(text)).toEqual([expect.stringContaining(message)]);
});
