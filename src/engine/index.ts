export { type Agent, type AgentMaker, type Briefing, type Hint, randomAgent } from "./agent.ts";
export { type CheckOptions, ContractBreach, checkWorld } from "./contract.ts";
export { type GameSpec, game, type SimulationSpec, simulation } from "./define.ts";
export type { DisplayOptions, Ink, Line, Raster, Span } from "./drawing.ts";
export { AgentFault, type EpisodeOptions, playEpisode } from "./episode.ts";
export { Divergence, InputError, WorldFault } from "./errors.ts";
export { findKind, withKinds } from "./kinds.ts";
export {
  type Param,
  type Params,
  type ParamsOf,
  param,
  type Schema,
  settleParams,
} from "./params.ts";
export { Random } from "./random.ts";
export { type Recording, readRecording, record, replay, writeRecording } from "./recording.ts";
export { type ActResult, Run, type RunOptions } from "./run.ts";
export type { Shape } from "./shape.ts";
export * as shape from "./shape.ts";
export type {
  Facts,
  Game,
  Kind,
  Kinds,
  Metrics,
  Outcome,
  Reading,
  Scenarios,
  Setup,
  Simulation,
  World,
} from "./world.ts";
