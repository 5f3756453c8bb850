/**
 * Checks the large solver's lemmas from the geometry alone. It imports nothing from the search,
 * and works on cells and lists where the search works on lanes and bits.
 */
import type { Metric, Piece, Puzzle } from "../../src/worlds/rush-hour/solver/search.ts";

/** For each piece of the puzzle, the positions that it may take, in rising order. */
export type Region = readonly (readonly number[])[];

export interface Reason {
  readonly region: Region;
  /** How many levels lower it is. A move may end in it only if its toll is at least this. */
  readonly drop: number;
}

export interface Claim {
  readonly region: Region;
  /** The regions in which every move from this one is said to end. */
  readonly reasons: readonly Reason[];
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
    this.check({ region: world, reasons: [] });
    this.#world = world;
  }

  holdsStart(region: Region): boolean {
    return this.#puzzle.pieces.every((piece, index) => region[index].includes(piece.position));
  }

  holdsSolved(region: Region): boolean {
    return region[0].includes(this.#puzzle.size - this.#puzzle.pieces[0].length);
  }

  /** The cars between the target and the exit. A solution is this much longer than its tolls. */
  blockersAtStart(): number {
    const { pieces } = this.#puzzle;
    return pieces.filter((piece) => this.#blocks(piece, piece.position, pieces[0].position)).length;
  }

  /** Throws unless each move from the region is impossible, stays in it, or ends in a reason. */
  check({ region, reasons }: Claim): void {
    const ends = [{ region, drop: 0 }, ...reasons].map((end) => ({
      ...end,
      // The pieces that the region lets stray from this one.
      strays: [...region.keys()].filter((piece) => !isSubset(region[piece], end.region[piece])),
    }));
    for (const mover of region.keys()) {
      const usable = ends.filter(({ strays }) => strays.every((piece) => piece === mover));
      for (const to of this.#world[mover].filter((position) => !region[mover].includes(position))) {
        const landings = usable.filter((end) => end.region[mover].includes(to));
        const drop = Math.min(...landings.map((end) => end.drop));
        for (const from of region[mover]) {
          if (this.#leastToll(region, mover, from, to) >= drop) continue;
          if (!this.#mayMove(region, mover, from, to)) continue;
          throw new Error(`piece ${mover} escapes from ${from} to ${to}`);
        }
      }
    }
  }

  /** A move's toll is 1, plus the change in the number of blockers. */
  #leastToll(region: Region, mover: number, from: number, to: number): number {
    const { 0: target, [mover]: piece } = this.#puzzle.pieces;
    if (piece.horizontal) return 1;
    const tolls = region[0].map((at) => {
      // With the target in its column the piece never lies across the row: a move there can't happen.
      const beside = piece.lane >= at && piece.lane < at + target.length;
      if (beside && [from, to].some((end) => this.#blocks(piece, end, -Infinity))) return 2;
      return 1 + Number(this.#blocks(piece, to, at)) - Number(this.#blocks(piece, from, at));
    });
    return Math.min(...tolls);
  }

  #blocks({ horizontal, lane, length }: Piece, position: number, targetAt: number): boolean {
    const row = this.#puzzle.pieces[0].lane;
    return !horizontal && lane > targetAt && position <= row && row < position + length;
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

function isSubset(some: readonly number[], all: readonly number[]): boolean {
  return some.every((position) => all.includes(position));
}
