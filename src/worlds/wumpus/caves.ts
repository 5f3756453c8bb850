/** The twenty caves lie at the corners of a dodecahedron, and its edges are the tunnels. */

/** Entry `i` lists the caves next to cave `i`. */
export const TUNNELS: readonly (readonly number[])[] = [
  [1, 4, 5],
  [0, 2, 7],
  [1, 3, 9],
  [2, 4, 11],
  [0, 3, 13],
  [0, 6, 14],
  [5, 7, 15],
  [1, 6, 8],
  [7, 9, 16],
  [2, 8, 10],
  [9, 11, 17],
  [3, 10, 12],
  [11, 13, 18],
  [4, 12, 14],
  [5, 13, 19],
  [6, 16, 19],
  [8, 15, 17],
  [10, 16, 18],
  [12, 17, 19],
  [14, 15, 18],
];

/** The caves' numbers, 0 to 19. */
export const CAVES: readonly number[] = [...TUNNELS.keys()];

const ONWARD: readonly (readonly (readonly number[])[])[] = CAVES.map((from: number): number[][] =>
  TUNNELS.map((tunnels: readonly number[]): number[] =>
    tunnels.filter((next: number): boolean => next !== from),
  ),
);

/** The two ways on from `cave` for something that came from `from` and can't turn back. */
export function onward(from: number, cave: number): readonly number[] {
  return ONWARD[from][cave];
}

export function areJoined(one: number, other: number): boolean {
  const tunnels = TUNNELS[one];
  return tunnels[0] === other || tunnels[1] === other || tunnels[2] === other;
}

/** For sorting caves by their numbers. */
export function ascending(one: number, other: number): number {
  return one - other;
}
