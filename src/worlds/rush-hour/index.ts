/** Rush Hour: slide the cars until the target can drive out. See docs/worlds/rush-hour.md. */
export type { HintDetails } from "./agents/hint.ts";
export { Board, type Occupant } from "./board.ts";
export {
  Car,
  type CarData,
  type Direction,
  type Orientation,
  splitMove,
  writeMove,
} from "./car.ts";
export type { RushHourEvent } from "./events.ts";
export { type Draft, layoutOf, type ReadOptions } from "./formats/draft.ts";
export { PuzzleReader, readDrafts } from "./formats/reader.ts";
export {
  type Generated,
  type GenerateOptions,
  generate,
  puzzleOfGrade,
} from "./generator/generate.ts";
export type { PuzzleRequest } from "./generator/request.ts";
export { Jam } from "./jam.ts";
export { type Cell, type Layout, MAX_SIZE, MIN_SIZE } from "./layout.ts";
export { GRADE_MOVES, GRADES, type Grade, LEVELS, type Level } from "./levels.ts";
export type { Observation } from "./observe.ts";
export { levelOf, type Settings, settingsOf } from "./params.ts";
export type { Metric } from "./solver/search.ts";
export { type Answer, countStates, type SolveOptions, solve } from "./solver/solve.ts";
export { rushHour as default } from "./world.ts";
