export { Dweller } from "./dweller.ts";
export { type Cell, Grid, OFF_GRID } from "./grid.ts";
export { Habitat } from "./habitat.ts";
export { type Place, Point2, Vector2 } from "./plane.ts";
export { Population } from "./population.ts";
export { simulationOf } from "./simulation.ts";
