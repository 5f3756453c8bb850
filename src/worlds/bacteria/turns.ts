/**
 * Gives the organisms their turns. The result is just that of
 *
 *     for (const organism of organisms) organism.update();
 *
 * but on a large grid that loop spends most of its time waiting. Each organism is somewhere else on
 * the grid, so its cell must come from slow memory, and its rule can't go on until it has. A
 * processor can wait for many reads at once, if nothing hangs on their results. So we read the
 * cells of a whole batch first, and the rules then find them in the cache.
 */
import { Bacterium } from "./bacterium.ts";
import type { Dish } from "./dish.ts";

const BATCH = 256;
const batchCells = new Int32Array(BATCH);

export function updateEach(organisms: readonly Bacterium[], dish: Dish): void {
  for (let from = 0; from < organisms.length; from += BATCH) {
    const to = Math.min(from + BATCH, organisms.length);
    for (let at = from; at < to; at++) batchCells[at - from] = Bacterium.cellOf(organisms[at]);
    dish.preload(batchCells, to - from);
    for (let at = from; at < to; at++) organisms[at].update();
  }
}
