import type { Jam } from "./jam.ts";
import type { Layout } from "./layout.ts";

/** Nothing is hidden in Rush Hour. `Board.from(observation)` gives a board to try moves on. */
export interface Observation extends Layout {
  readonly rows: readonly string[];
  readonly exitRow: number;
  /** Made so far. */
  readonly moves: number;
  readonly steps: number;
}

export function observe({ board, moves, steps }: Jam): Observation {
  const { size, cars, walls } = board.toJSON();
  return { rows: board.rows(), size, exitRow: board.exitRow, cars, walls, moves, steps };
}
