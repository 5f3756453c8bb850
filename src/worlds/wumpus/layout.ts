import type { Random } from "../../engine/random.ts";
import { CAVES } from "./caves.ts";

/** Where everything starts. No two things share a cave. */
export interface Layout {
  readonly hunter: number;
  readonly wumpus: number;
  readonly pits: readonly number[];
  readonly bats: readonly number[];
}

/** Deals the caves out like cards, so that none is given twice and a crowded layout takes no retries. */
export function dealLayout(pits: number, bats: number, random: Random): Layout {
  const deck = CAVES.slice();
  let left = deck.length;
  const deal = (): number => {
    const at = random.int(left);
    const cave = deck[at];
    deck[at] = deck[--left];
    return cave;
  };
  const dealMany = (count: number): number[] => {
    const hand: number[] = [];
    while (hand.length < count) hand.push(deal());
    return hand;
  };
  return { hunter: deal(), wumpus: deal(), pits: dealMany(pits), bats: dealMany(bats) };
}
