import type { Cell } from "../../../worlds/rush-hour/layout.ts";

/** The rows and columns that each arrow key goes. */
export const ARROWS: Readonly<Record<string, Cell | undefined>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};
