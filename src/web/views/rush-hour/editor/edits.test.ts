import { expect, it } from "vitest";
import { Board } from "../../../../worlds/rush-hour/board.ts";
import type { Layout } from "../../../../worlds/rush-hour/layout.ts";
import { boardOf, settingsOf } from "../../../../worlds/rush-hour/params.ts";
import {
  allowed,
  emptyLayout,
  resized,
  withoutPiece,
  withPiece,
  withPieceOver,
  withStroke,
} from "./edits.ts";

const puzzle = (rows: string) => Board.load(rows.replaceAll(" ", "")).toJSON();
const rowsOf = (layout: Layout) => Board.from(layout).rows().join(" ");
const start = puzzle("...x AAB. ..B. ....");

it("backs a piece up until it fits, or says that it can't", () => {
  expect(rowsOf(withPieceOver(start, { orientation: "h", length: 3 }, [3, 3]))).toBe(
    "...x AAB. ..B. .CCC",
  );
  expect(() => withPieceOver(start, { orientation: "h", length: 2 }, [1, 3])).toThrow("no room");
});

it("removes cars and walls, but never the target", () => {
  expect(rowsOf(withoutPiece(withoutPiece(start, [2, 2]), [0, 3]))).toBe(".... AA.. .... ....");
  expect(() => withoutPiece(start, [1, 0])).toThrow("has to stay");
});

it("draws a car from an empty cell, and carries a piece from its own", () => {
  expect(rowsOf(withStroke(start, [3, 3], [1, 3]))).toBe("...x AABC ..BC ...C");
  expect(rowsOf(withStroke(start, [2, 2], [3, 0]))).toBe("...x AA.. B... B...");
  expect(rowsOf(withStroke(start, [0, 3], [3, 3]))).toBe(".... AAB. ..B. ...x");
  expect(() => withStroke(start, [1, 0], [0, 0])).toThrow("exit row");
});

it("keeps what fits around the exit row when the size changes", () => {
  expect(rowsOf(resized(start, 5))).toBe("..... ...x. AAB.. ..B.. .....");
  expect(rowsOf(resized(puzzle("BB... ..C.. AAC.D ....D ....."), 4))).toBe("..C. AAC. .... ....");
});

it("names the cars of a full board of the largest size so that the game takes it", () => {
  let layout = emptyLayout(16);
  for (let cell = 0; cell < 256; cell += 2) {
    const place = () => withPiece(layout, { orientation: "h", length: 2 }, [cell >> 4, cell % 16]);
    layout = allowed(place) ?? layout;
  }
  expect(boardOf(settingsOf(Board.from(layout))).cars).toHaveLength(128);
});
