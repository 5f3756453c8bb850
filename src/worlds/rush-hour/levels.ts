/** The built-in puzzles, easiest first. */

export const GRADES = ["beginner", "easy", "medium", "hard", "expert"] as const;
export type Grade = (typeof GRADES)[number];

export interface Level {
  /** One line, row by row. */
  readonly board: string;
  /** The fewest moves that solve it. */
  readonly moves: number;
  readonly grade: Grade;
}

export const LEVELS: readonly Level[] = [
  { board: "BBCxooooCDEEFAADGoFooDGoooxHHIooJJoI", moves: 12, grade: "easy" },
  { board: "ooBooCDDBooCoAAoEFoGHHEFIGoJKKILLJMM", moves: 18, grade: "medium" },
];
