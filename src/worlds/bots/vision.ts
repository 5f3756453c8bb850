/** The 3×3 cells around a bot. They fit in one number, two bits to a cell, so looking around makes no garbage. */
import { misuse } from "../../space/plane.ts";

export type Sight = "space" | "block" | "bot" | "edge";

/** What a cell holds, as the floor stores it. */
export const SPACE = 0;
export const BLOCK = 1;
export const BOT = 2;
export const EDGE = 3;

export const SIGHTS: readonly Sight[] = ["space", "block", "bot", "edge"];

const SYMBOLS = ".#BX";
const CELL_OF: Readonly<Record<string, number>> = {
  ".": SPACE,
  "#": BLOCK,
  B: BOT,
  "^": BOT,
  ">": BOT,
  v: BOT,
  "<": BOT,
  X: EDGE,
};

/** Cells in reading order, the north-west one in the lowest bits. */
export type Vision = number;

/** The cell that lies `dx` east and `dy` south of the middle. */
export function cellIn(vision: Vision, dx: number, dy: number): number {
  return (vision >> (2 * (3 * dy + dx + 4))) & 3;
}

/** The vision around `index` in a grid whose rows are `stride` cells long. */
export function visionAt(cells: Uint8Array, index: number, stride: number): Vision {
  return (
    rowAt(cells, index - stride) | (rowAt(cells, index) << 6) | (rowAt(cells, index + stride) << 12)
  );
}

function rowAt(cells: Uint8Array, middle: number): number {
  return cells[middle - 1] | (cells[middle] << 2) | (cells[middle + 1] << 4);
}

/** Reads three rows, north first: `.` space, `#` block, `B` or an arrow for a bot, `X` edge. */
export function readVision(rows: readonly string[]): Vision {
  const isRow = (row: unknown): boolean => typeof row === "string" && /^[.#B^>v<X]{3}$/.test(row);
  if (!Array.isArray(rows) || rows.length !== 3 || !rows.every(isRow)) {
    throw misuse(
      "a vision",
      'three rows of three symbols from ".#BX", as in [".#.", ".B.", "..."]',
      rows,
    );
  }
  const cells = Uint8Array.from(rows.join(""), (symbol: string): number => CELL_OF[symbol]);
  cells[4] = BOT;
  return visionAt(cells, 4, 3);
}

export function writeVision(vision: Vision): string[] {
  const offsets = [-1, 0, 1];
  return offsets.map((dy: number): string =>
    offsets.map((dx: number): string => SYMBOLS[cellIn(vision, dx, dy)]).join(""),
  );
}
