// Not built yet.
import type { World } from "../../engine/world.ts";

export default null as unknown as World;
