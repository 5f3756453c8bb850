/** Sets of caves as the bits of a number: bit `n` stands for cave `n`. Players try thousands of them for one decision. */
import { CAVES, TUNNELS } from "../caves.ts";

export type CaveSet = number;

function setOf(caves: Iterable<number>): CaveSet {
  let set = 0;
  for (const cave of caves) set |= 1 << cave;
  return set;
}

export function has(set: CaveSet, cave: number): boolean {
  return (set & (1 << cave)) !== 0;
}

export function sizeOf(set: CaveSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

export function membersOf(set: CaveSet): number[] {
  const members: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) members.push(31 - Math.clz32(rest & -rest));
  return members;
}

export const EVERYWHERE: CaveSet = setOf(CAVES);

/** Entry `n` is the set of the caves next to cave `n`. */
export const NEXT_DOOR: readonly CaveSet[] = TUNNELS.map(setOf);
