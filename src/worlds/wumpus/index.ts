/** The `gridlings/wumpus` module: the world, and what an agent is written and tested with. */
export { Random } from "../../engine/random.ts";
export { type Action, LEAVE, meaningOf, move, shoot } from "./actions.ts";
export type { CaveOdds, WumpusHint } from "./agents/hint.ts";
export { Arrow, DISTANCES } from "./arrow.ts";
export { areJoined, CAVES, TUNNELS } from "./caves.ts";
export { Chart } from "./chart.ts";
export type { Note, Sensed, Warnings, WumpusEvent } from "./events.ts";
export { Hunt } from "./hunt.ts";
export { dealLayout, type Layout } from "./layout.ts";
export type { WumpusObservation, WumpusTruth } from "./observe.ts";
export type { WumpusParams } from "./params.ts";
export { wumpus as default } from "./world.ts";
export { Wumpus } from "./wumpus.ts";
