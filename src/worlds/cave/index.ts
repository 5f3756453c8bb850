/** The `gridlings/cave` module: the world, and the classes that users extend. */
export { Random } from "../../engine/random.ts";
export { Point2, Vector2 } from "../../space/plane.ts";
export type { CaveHint } from "./agents/hint.ts";
export type { RatedMove } from "./agents/planner.ts";
export { Cave } from "./cave.ts";
export { CaveMap } from "./cave-map.ts";
export { Character } from "./character.ts";
export {
  type Action,
  actionOf,
  DIRECTIONS,
  isCloser,
  movesBetween,
  type Pair,
  stepToward,
} from "./directions.ts";
export type { CaveEvent, Fate } from "./events.ts";
export { Explorer } from "./explorer.ts";
export { Hazards, Placer } from "./hazards.ts";
export { Monster } from "./monster.ts";
export type { CaveObservation, CaveTruth, PlayerView, RoomView } from "./observe.ts";
export type { CaveParams, Role } from "./params.ts";
export { Player } from "./player.ts";
export { HealingRoom, PoisonRoom, Room, TrapRoom } from "./room.ts";
export { cave as default } from "./world.ts";
