/** The `gridlings/bacteria` module: all that a species needs, in one import. */
export { Point2, Vector2 } from "../../space/plane.ts";
export { Bacterium } from "./bacterium.ts";
export { type Culture, type Species, scatter } from "./culture.ts";
export { picture } from "./display.ts";
export { Environment } from "./environment.ts";
export { GradientEnvironment, HillEnvironment } from "./landscapes.ts";
export type { BacteriaParams, Placement } from "./params.ts";
export { DIRECTIONS, Divider, Eater, Floater } from "./species.ts";
export { bacteria as default } from "./world.ts";
