import { expect, test } from "vitest";
import { INKS } from "../../tests/support/worlds.ts";
import { linesOfRaster, rowsOf } from "./drawing.ts";

const raster = { width: 3, height: 2, cells: Uint8Array.of(0, 0, 1, 1, 0, 1), palette: INKS };

test("a raster reads as rows of symbols, wide ones too", () => {
  expect(rowsOf(raster)).toEqual(["..o", "o.o"]);
  expect(rowsOf({ ...raster, palette: [INKS[0], { ...INKS[1], symbol: "🐑" }] })).toEqual([
    "..🐑",
    "🐑.🐑",
  ]);
});

test("a stretch of one ink is one span", () => {
  expect(linesOfRaster(raster, true)[0]).toEqual([
    { text: "..", colour: "white" },
    { text: "●", colour: "#0000ff" },
  ]);
});
