import type { Hazard, WumpusEvent } from "../../../worlds/wumpus/events.ts";
import type { WumpusObservation, WumpusTruth } from "../../../worlds/wumpus/observe.ts";
import type { GameFrame } from "../../worker/frames.ts";

export type WumpusFrame = GameFrame<WumpusObservation, WumpusEvent, WumpusTruth>;

/** Each hazard's warning, and its name. */
export const SIGNS: Readonly<Record<Hazard, string>> = {
  pits: "breeze",
  bats: "flapping",
  wumpus: "smell",
};
export const NAMES: Readonly<Record<Hazard, string>> = {
  pits: "Pit",
  bats: "Bats",
  wumpus: "Wumpus",
};

/** Whether the truth may be shown, and has this hazard in this cave. */
export function holds({ truth }: WumpusFrame, cave: number, hazard: Hazard): boolean {
  return truth !== null && [truth[hazard]].flat().includes(cave);
}

export function happened({ events }: WumpusFrame, type: WumpusEvent["type"]): boolean {
  return events.some((event: WumpusEvent): boolean => event.type === type);
}
