/** Breadth-first search: it visits every state, nearest first. */
import type { Metric, Slide } from "../search.ts";
import { lowest } from "./bits.ts";
import { type Layout, TARGET } from "./layout.ts";
import type { Memory } from "./memory.ts";
import { StateSpace } from "./state-space.ts";
import type { Search } from "./turns.ts";

const NEIGHBOURS_A_TURN = 6144;

/** The start must not be solved. */
export function* flood(layout: Layout, metric: Metric, memory: Memory): Search {
  const space = new StateSpace(layout, metric, memory);
  let atLeast = 0;
  // The faster the states multiply, the less hope there is of an end, and the shorter the turns.
  let growth = 1;
  for (let index = 0, layerEnd = 0, tried = 0; index < space.count; index++) {
    if (index === layerEnd) {
      growth = space.count / Math.max(layerEnd, 1);
      layerEnd = space.count;
      atLeast++;
    }
    tried += space.expand(index);
    if (space.traffic.options(TARGET) & (1 << layout.exit)) {
      return { type: "solved", slides: pathTo(space.find(TARGET, layout.exit), space, layout) };
    }
    if (tried * growth < NEIGHBOURS_A_TURN) continue;
    tried = 0;
    yield atLeast;
  }
  return { type: "unsolvable" };
}

/** Counts the states that can be reached, those past the goal included. Pauses as a search does. */
export function* census(layout: Layout, memory: Memory): Generator<void, number> {
  // Steps reach the same states as moves, by fewer edges.
  const space = new StateSpace(layout, "steps", memory);
  for (let index = 0, tried = 0; index < space.count; index++) {
    tried += space.expand(index);
    if (tried < NEIGHBOURS_A_TURN) continue;
    tried = 0;
    yield;
  }
  return space.count;
}

/** No parents are stored. Every move can be undone, and a state's earliest neighbour found it. */
function pathTo(goal: number, space: StateSpace, layout: Layout): Slide[] {
  const slides: Slide[] = [];
  for (let index = goal, taken = 0; index > 0; taken++) {
    space.visit(index);
    for (let car = 0; car < layout.cars; car++) {
      for (let rest = space.traffic.options(car); rest !== 0; rest &= rest - 1) {
        const neighbour = space.find(car, lowest(rest));
        if (neighbour < 0 || neighbour >= index) continue;
        index = neighbour;
        slides[taken] = layout.slide(car, space.traffic.positions[car] - lowest(rest));
      }
    }
  }
  return slides.reverse();
}
