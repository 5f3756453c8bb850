/** The `gridlings/bots` module: the world, and what a brain is written and tested with. */
export { Random } from "../../engine/random.ts";
export { Point2, Vector2 } from "../../space/plane.ts";
export { Best } from "./agents/best.ts";
export { Classic } from "./agents/classic.ts";
export { Bot } from "./bot.ts";
export { Brain } from "./brain.ts";
export { type Command, turn } from "./commands.ts";
export { DIRECTIONS, type Direction, EAST, NORTH, SOUTH, WEST } from "./direction.ts";
export { type Condition, Knowledge } from "./knowledge.ts";
export type { BotsParams } from "./params.ts";
export type { Sight } from "./vision.ts";
export { bots as default } from "./world.ts";
export { Yard } from "./yard.ts";
