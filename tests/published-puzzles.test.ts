// Other people's puzzle files, which are not ours to ship. docs/solver.md says what the folder holds.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Board, layoutOf, readDrafts } from "../src/worlds/rush-hour/index.ts";
import { gridlings } from "./support/cli.ts";
import { expectKnownAnswers, expectToWin, readAnswers } from "./support/rush-hour.ts";

const FOLDER = process.env.RUSH_HOUR_DATA ?? "";

/** The command's answers for a file, each solution played to its win. */
function solveFile(name: string, ...flags: string[]) {
  const source = join(FOLDER, name);
  const lines = gridlings(["solve", source, "--json", ...flags])
    .stdout.trim()
    .split("\n");
  return readDrafts(readFileSync(source, "utf8"), { source }).map((draft, at) => {
    const answer = JSON.parse(lines[at]);
    expectToWin(Board.from(layoutOf(draft)), answer);
    return answer;
  });
}

describe.runIf(FOLDER)("published puzzles", () => {
  test.each(
    Object.entries({
      "course/game0.txt": 21,
      "course/game0-crlf.txt": 21,
      "course/game0-blank-lines.txt": 21,
      "course/game1.txt": 25,
      "course/game2.txt": 9,
      "course/game3.txt": 14,
      "course/game4.txt": 34,
      "grids/A00.txt": 4,
      "grids/A01.txt": 8,
      "grids/B11.txt": 25,
      "grids/C21.txt": 21,
      "grids/D30.txt": 37,
      "uva/Rushhour6x6_1.csv": 21,
      "uva/Rushhour6x6_2.csv": 15,
      "uva/Rushhour6x6_3.csv": 33,
      "uva/Rushhour9x9_4.csv": 27,
      "uva/Rushhour9x9_5.csv": 22,
      "uva/Rushhour9x9_6.csv": 18,
    }),
  )("%s needs %d moves", (name, moves) => {
    expect(solveFile(name)).toMatchObject([{ moves }]);
  });

  test.each(["lines/varied-1000.txt", "lines/hardest-1000.txt"])(
    "%s has the moves and states that it lists",
    (name) => {
      const rows = readFileSync(join(FOLDER, name), "utf8")
        .trim()
        .split("\n")
        .map((line) => line.split(" "));
      expect(solveFile(name, "--states")).toMatchObject(
        rows.map(([moves, , states]) => ({ moves: Number(moves), states: Number(states) })),
      );
    },
  );

  test("the 40 classic cards have their known moves", () => {
    const cards = readAnswers(join(FOLDER, "answers.tsv")).filter(({ name }) =>
      name.startsWith("thinkfun-classic"),
    );
    expect(solveFile("jams/jams.txt")).toMatchObject(cards.map(({ moves }) => ({ moves })));
  });

  test("the known boards have their moves, steps and states", () => {
    readAnswers(join(FOLDER, "answers.tsv")).forEach(expectKnownAnswers);
  });
});
