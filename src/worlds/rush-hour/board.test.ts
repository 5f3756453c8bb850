import { describe, expect, test } from "vitest";
import { Board } from "./board.ts";
import { Car, splitMove, writeMove } from "./car.ts";

const PICTURE = `BB...C
...D.C
.AAD.C
......
x.EEE.
......`;

describe("moving", () => {
  test("a car slides along its own length, through empty cells, any distance", () => {
    expect(Board.load(PICTURE).moves().join(" ")).toBe(
      "A-1 B+1 B+2 B+3 C+1 C+2 C+3 D-1 D+1 E-1 E+1",
    );
  });

  test("plus is right or down", () => {
    const board = Board.load(PICTURE);
    board.move("B", 3);
    board.move("C", 3);
    board.move("A", -1);
    expect(board.rows()).toEqual(["...BB.", "...D..", "AA.D..", ".....C", "x.EEEC", ".....C"]);
  });

  test.each([
    ["A", 1, "A can't move right: car D is in the way."],
    ["A", 3, "A can't move right: car D is in the way."],
    ["A", -2, "A can move only 1 cell left: the edge of the board is in the way."],
    ["E", -2, "E can move only 1 cell left: a wall is in the way."],
    ["C", -1, "C can't move up: the edge of the board is in the way."],
    ["D", 2, "D can move only 1 cell down: car E is in the way."],
    ["B", 0, "A move is a whole number of cells, at least 1."],
    ["B", 1.5, "A move is a whole number of cells, at least 1."],
    ["Z", 1, 'There is no car "Z".'],
  ])("%s by %d is refused, and changes nothing", (name, by, reason) => {
    const board = Board.load(PICTURE);
    expect(() => board.move(name, by)).toThrow(reason);
    expect(`${board}`).toBe(PICTURE);
  });

  test("it is solved when the target covers the last cell of its row, and not when the way is only clear", () => {
    const board = Board.load(PICTURE);
    const solved = ["C+3", "D-1", "A+2", "A+1"].map((move) => {
      board.move(...splitMove(move));
      return board.isSolved();
    });
    expect(solved).toEqual([false, false, false, true]);
  });

  test("a copy moves on its own", () => {
    const board = Board.load(PICTURE);
    Board.from(board).move("B", 1);
    expect(`${board}`).toBe(PICTURE);
  });

  test.each([
    ["A", 2],
    ["AB", -11],
    ["7", 1],
  ])("the move of %s by %d can be written and read back", (name, by) => {
    expect(splitMove(writeMove(name, by))).toEqual([name, by]);
  });
});

describe("building", () => {
  test.each([
    [4, 1],
    [5, 2],
    [6, 2],
    [9, 4],
    [12, 5],
  ])("a board of size %d has its exit in row %d", (size, row) => {
    expect(new Board(size).exitRow).toBe(row);
  });

  test.each([3, 17, 6.5])("size %d is refused", (size) => {
    expect(() => new Board(size)).toThrow("from 4 to 16");
  });

  test.each([
    [new Car("F", "v", 2, 1, 1), "car F overlaps car A"],
    [new Car("F", "v", 2, 3, 0), "car F overlaps a wall"],
    [new Car("F", "h", 2, 5, 5), "car F is off the 6x6 board"],
    [new Car("F", "v", 2, -1, 4), "car F is off the 6x6 board"],
    [new Car("F", "h", 1, 5, 0), "car F has length 1"],
    [new Car("B", "h", 2, 5, 0), "two cars are named B"],
    [new Car("F+", "h", 2, 5, 0), "a car's name is 1 to 12 letters or digits"],
  ])("%j is refused, and changes nothing", (car, reason) => {
    const board = Board.load(PICTURE);
    expect(() => board.add(car)).toThrow(reason);
    expect(`${board}`).toBe(PICTURE);
  });

  test.each([new Car("A", "h", 2, 3, 0), new Car("A", "v", 2, 2, 2)])("%j is no target", (car) => {
    expect(() => new Board().add(car)).toThrow(
      "must lie along the exit row, the third from the top",
    );
  });

  test("a wall needs an empty cell", () => {
    expect(() => Board.load(PICTURE).addWall(0, 0)).toThrow("not on an empty cell");
    expect(() => Board.load(PICTURE).addWall(6, 0)).toThrow("not on an empty cell");
  });

  test("long names are printed in columns", () => {
    const board = new Board(4);
    board.add(new Car("X", "h", 2, 1, 0));
    board.add(new Car("AB", "v", 2, 0, 2));
    expect(board.rows().slice(0, 2)).toEqual([".  .  AB .", "X  X  AB ."]);
  });
});
