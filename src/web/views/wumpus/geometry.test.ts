import { expect, test } from "vitest";
import { CAVES, TUNNELS } from "../../../worlds/wumpus/caves.ts";
import { ARROW_KEYS, keysOf, SPOTS } from "./geometry.ts";

test("each tunnel has its own arrow key, which points toward its cave", () => {
  for (const cave of CAVES) {
    const keys = keysOf(cave);
    expect(new Set(keys).size).toBe(3);
    TUNNELS[cave].forEach((next, at) => {
      const { x, y } = ARROW_KEYS[keys[at]];
      const progress = x * (SPOTS[next].x - SPOTS[cave].x) + y * (SPOTS[next].y - SPOTS[cave].y);
      expect(progress, `${cave} to ${next}`).toBeGreaterThan(0);
    });
  }
});
