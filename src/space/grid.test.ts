import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Grid, OFF_GRID, Point2, Vector2 } from "./index.ts";

const side = fc.integer({ min: 1, max: 7 });
const offset = fc.integer({ min: -9, max: 9 });

test("a cell's neighbour in any direction is the cell of the point there", async () => {
  await fc.assert(
    fc.property(side, side, fc.nat(), offset, offset, (width, height, pick, dx, dy) => {
      const grid = new Grid(width, height);
      const [cell, way] = [pick % grid.size, new Vector2(dx, dy)];
      const { x, y } = grid.pointOf(cell).add(way);
      const expected = x >= 0 && x < width && y >= 0 && y < height ? y * width + x : OFF_GRID;
      expect(grid.cellAt(grid.pointOf(cell))).toBe(cell);
      expect([grid.beside(cell, way), grid.cellAt(new Point2(x, y))]).toEqual([expected, expected]);
    }),
    { numRuns: 1000 },
  );
});

test("neighbours are the other cells of a square, cut at the edges", () => {
  const grid = new Grid(4, 3);
  expect(grid.neighbours(5)).toEqual([0, 1, 2, 4, 6, 8, 9, 10]);
  expect(grid.neighbours(3)).toEqual([2, 6, 7]);
  expect(grid.neighbours(0, 2)).toEqual([1, 2, 4, 5, 6, 8, 9, 10]);
  expect(grid.neighbours(0, 0)).toEqual([]);
});

test("wrong sizes, cells and radii are refused", () => {
  for (const width of [0, -1, 1.5, "3", 2 ** 24])
    expect(() => new Grid(width, 2)).toThrow("a grid can't be");
  const grid = new Grid(2, 2);
  expect(() => grid.neighbours(4)).toThrow("off the grid");
  expect(() => grid.neighbours(new Point2(0, 0))).toThrow("as cellAt(point) gives");
  expect(() => grid.neighbours(0, 0.5)).toThrow("a radius");
  expect(() => grid.cellAt({ x: 0, y: 0 })).toThrow("to be a Point2");
});
