/** What every search takes and gives. */

/** A car as a search sees it: only its position along its lane ever changes. */
export interface Piece {
  readonly horizontal: boolean;
  readonly length: number;
  /** The row of a horizontal piece, or the column of a vertical one. */
  readonly lane: number;
  /** Of its top-left cell, along the lane. */
  readonly position: number;
}

/** A valid board. */
export interface Puzzle {
  readonly size: number;
  /** The target comes first. */
  readonly pieces: readonly Piece[];
  /** Cells, as `row * size + column`. */
  readonly walls: readonly number[];
}

/** A puzzle with the fewest moves that solve it. */
export interface Rated {
  readonly puzzle: Puzzle;
  readonly moves: number;
}

export interface Slide {
  /** An index into `pieces`. */
  readonly piece: number;
  /** Cells; plus is right or down. */
  readonly by: number;
}

export type Metric = "moves" | "steps";

export interface Limits {
  readonly maxBytes: number;
  /** Asked every few milliseconds. The caller keeps the clock, and knows of a cancellation. */
  shouldStop(): boolean;
  /** Told each time the proved lower bound rises. */
  onBound(atLeast: number): void;
}

/** "solved" means proved optimal, and "unsolvable" proved too. */
export type Verdict =
  | { readonly type: "solved"; readonly slides: readonly Slide[] }
  | { readonly type: "unsolvable" }
  | { readonly type: "stopped"; readonly atLeast: number; readonly why: "asked" | "memory" };
