export { type Cell, Grid, OFF_GRID } from "./grid.ts";
export { type Place, Point2, Vector2 } from "./plane.ts";
