/** The `gridlings/classroom` module: what a teacher writes an assignment with, and a student a test. */
export { type Assignment, type AssignmentSpec, assignment, type Part } from "./assignment.ts";
export { type Average, type Check, likeModel, onAverage, onSeeds } from "./checks.ts";
export { builtIn } from "./list.ts";
export { assertEqual, test } from "./testing.ts";
export type { Case, Frame } from "./trial.ts";
