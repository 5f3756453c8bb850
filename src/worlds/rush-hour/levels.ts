/** The built-in puzzles, easiest first. */
import { LEVEL_BOARDS } from "./level-boards.ts";

export const GRADES = ["beginner", "easy", "medium", "hard", "expert"] as const;
export type Grade = (typeof GRADES)[number];

/** The fewest moves that a puzzle of each grade needs. */
export const GRADE_MOVES: Readonly<Record<Grade, { minMoves: number; maxMoves: number }>> = {
  beginner: { minMoves: 3, maxMoves: 8 },
  easy: { minMoves: 9, maxMoves: 15 },
  medium: { minMoves: 16, maxMoves: 24 },
  hard: { minMoves: 25, maxMoves: 34 },
  expert: { minMoves: 35, maxMoves: 60 },
};

export interface Level {
  /** One line, row by row. */
  readonly board: string;
  /** The fewest moves that solve it. */
  readonly moves: number;
  readonly grade: Grade;
}

export const LEVELS: readonly Level[] = LEVEL_BOARDS.map(
  ([moves, board]: readonly [number, string]): Level => ({ board, moves, grade: gradeOf(moves) }),
);

function gradeOf(moves: number): Grade {
  return GRADES.findLast((grade: Grade): boolean => moves >= GRADE_MOVES[grade].minMoves) as Grade;
}
