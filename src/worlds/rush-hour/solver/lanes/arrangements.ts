/** The ways that cars can stand in one lane of six cells, and the slides between those ways. */
import { SIDE, span } from "./packing.ts";

/**
 * Where a lane's cars stand, as two sets of its cells:
 *
 *     the lane   A A B B B .
 *     own        1 1 1 1 1 0
 *     starts     1 0 1 0 0 0
 */
export interface Arrangement {
  readonly own: number;
  readonly starts: number;
}

/** One car's slide, from the arrangement of one rank to that of another. */
export interface LaneMove {
  readonly from: number;
  readonly to: number;
  readonly position: number;
  readonly length: number;
  readonly by: number;
}

export interface Family {
  /** There are at most six. An index here is a rank. */
  readonly arrangements: readonly Arrangement[];
  readonly moves: readonly LaneMove[];
}

/** All that the cars of an arrangement can do when no other lane's car is in their way. */
export function familyOf(first: Arrangement): Family {
  const arrangements = [first];
  const moves: LaneMove[] = [];
  const rankOf = (own: number, starts: number): number => {
    const rank = arrangements.findIndex((known: Arrangement): boolean => known.own === own);
    return rank >= 0 ? rank : arrangements.push({ own, starts }) - 1;
  };
  for (let from = 0; from < arrangements.length; from++) {
    const { own, starts } = arrangements[from];
    for (let position = 0; position < SIDE; position++) {
      if (((starts >> position) & 1) === 0) continue;
      let length = 1;
      while (((own & ~starts) >> (position + length)) & 1) length++;
      const others = own ^ span(position, length);
      for (let by = -position; position + by + length <= SIDE; by++) {
        if (by === 0 || (sweptBy(position, length, by) & others) !== 0) continue;
        const to = rankOf(
          others | span(position + by, length),
          starts ^ (1 << position) ^ (1 << (position + by)),
        );
        moves.push({ from, to, position, length, by });
      }
    }
  }
  return { arrangements, moves };
}

/** The cells that a car covers at some time in a slide. */
export function sweptBy(position: number, length: number, by: number): number {
  return span(Math.min(position, position + by), length + Math.abs(by));
}
