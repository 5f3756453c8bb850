export { type Place, Point2, Vector2 } from "./plane.ts";
