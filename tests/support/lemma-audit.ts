/**
 * Checks the large solver's lemmas from the geometry alone. It imports nothing from the search,
 * and works on cells and lists where the search works on lanes and bits.
 */
import type { Metric, Piece, Puzzle } from "../../src/worlds/rush-hour/solver/search.ts";

/** For each piece of the puzzle, the positions that it may take, in rising order. */
export type Region = readonly (readonly number[])[];

export interface Claim {
  readonly region: Region;
  /** The regions in which every move from this one is said to end. */
  readonly reasons: readonly Region[];
}

export class Audit {
  readonly #puzzle: Puzzle;
  readonly #metric: Metric;
  readonly #world: Region;

  /** `world` is said to hold every state that can be reached. That is checked here. */
  constructor(puzzle: Puzzle, metric: Metric, world: Region) {
    this.#puzzle = puzzle;
    this.#metric = metric;
    this.#world = puzzle.pieces.map((piece: Piece): number[] => [
      ...Array(puzzle.size - piece.length + 1).keys(),
    ]);
    if (!this.holdsStart(world)) throw new Error("the start is out of range");
    this.check({ region: world, reasons: [world] });
    this.#world = world;
  }

  holdsStart(region: Region): boolean {
    return this.#puzzle.pieces.every((piece, index) => region[index].includes(piece.position));
  }

  holdsSolved(region: Region): boolean {
    return region[0].includes(this.#puzzle.size - this.#puzzle.pieces[0].length);
  }

  /** Throws unless the region lies in a reason, and each move from it is impossible or ends in one. */
  check({ region, reasons }: Claim): void {
    // For each reason, the pieces that the region lets stray from it.
    const strays = reasons.map((reason) =>
      [...region.keys()].filter((piece) => !isSubset(region[piece], reason[piece])),
    );
    if (!strays.some((pieces) => pieces.length === 0)) throw new Error("it lies in no reason");
    for (const mover of region.keys()) {
      const landings = reasons.flatMap((reason, index) =>
        strays[index].every((piece) => piece === mover) ? reason[mover] : [],
      );
      for (const to of this.#world[mover].filter((position) => !landings.includes(position))) {
        const from = region[mover].find((position) => this.#mayMove(region, mover, position, to));
        if (from !== undefined) throw new Error(`piece ${mover} escapes from ${from} to ${to}`);
      }
    }
  }

  /** False only if no legal state of the region allows the move. */
  #mayMove(region: Region, mover: number, from: number, to: number): boolean {
    if (this.#metric === "steps" && Math.abs(to - from) > 1) return false;
    const { pieces, walls } = this.#puzzle;
    const piece = pieces[mover];
    const swept = this.#cells(piece, Math.min(from, to), piece.length + Math.abs(to - from));
    if (walls.some((wall) => swept.includes(wall))) return false;
    return !pieces.some((other, index) => {
      if (index === mover) return false;
      const sameLane = other.horizontal === piece.horizontal && other.lane === piece.lane;
      // Cars of one lane keep their order, so a state that has them swapped is never reached.
      const isSwapped = (position: number): boolean =>
        sameLane && position < from !== other.position < piece.position;
      const isInTheWay = (position: number): boolean =>
        this.#cells(other, position, other.length).some((cell) => swept.includes(cell));
      return region[index].every((position) => isSwapped(position) || isInTheWay(position));
    });
  }

  #cells({ horizontal, lane }: Piece, first: number, count: number): number[] {
    const { size } = this.#puzzle;
    const cells: number[] = [];
    for (let along = first; along < first + count; along++) {
      cells.push(horizontal ? lane * size + along : along * size + lane);
    }
    return cells;
  }
}

export function encloses(outer: Region, inner: Region): boolean {
  return inner.every((positions, piece) => isSubset(positions, outer[piece]));
}

function isSubset(some: readonly number[], all: readonly number[]): boolean {
  return some.every((position) => all.includes(position));
}
