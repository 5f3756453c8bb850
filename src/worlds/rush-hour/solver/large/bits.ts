/** Sets of positions along a lane, as bit masks: bit `p` stands for position `p`. */

/** The positions from `low` to `high`, both included. None if `high` is below `low`. */
export function span(low: number, high: number): number {
  return high < low ? 0 : (2 << high) - (1 << low);
}

/** The lowest position in a set that is not empty. */
export function lowest(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** The highest position in a set, or -1 if it is empty. */
export function highest(set: number): number {
  return 31 - Math.clz32(set);
}

/** The positions at which a car of this length covers a cell of its lane. */
export function covering(cell: number, length: number): number {
  return span(Math.max(cell - length + 1, 0), cell);
}

/** The member of a set that lies farthest from a position. */
export function farthest(set: number, position: number): number {
  return highest(set) - position >= position - lowest(set) ? highest(set) : lowest(set);
}
