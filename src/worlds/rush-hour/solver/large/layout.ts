/**
 * What never changes in a puzzle: each car's lane, its length, and the positions that it might take.
 *
 * Rows and columns are both lanes. On a board of size `n` the rows are lanes 0 to n - 1 and the
 * columns lanes n to 2n - 1, so that no search needs to ask which way a car lies.
 */
import type { Piece, Puzzle, Slide } from "../search.ts";
import { highest, lowest, span } from "./bits.ts";

/** Cars are numbered from 0, and the target comes first. */
export const TARGET: number = 0;

export class Layout {
  readonly size: number;
  readonly cars: number;
  readonly lane: number[];
  readonly length: number[];
  readonly start: number[];
  /** The target's position when the puzzle is solved. */
  readonly exit: number;
  /** For each lane, the cells that walls fill, and the cell just past its end. */
  readonly walls: number[];
  /** For each car, a set that holds every position that it can ever reach. */
  readonly range: number[];
  /** For each car, its index in the puzzle's `pieces`. */
  readonly piece: number[];
  /** For each lane, its cars in order. They never pass each other. */
  readonly inLane: number[][];
  /** A place is a car at a position in its range. Its number is the car's origin plus the position. */
  readonly origin: number[] = [];
  readonly places: number = 0;

  constructor({ size, pieces, walls }: Puzzle) {
    const laneOf = ({ horizontal, lane }: Piece): number => (horizontal ? lane : size + lane);
    // Cars are numbered by where they are, so a search runs alike whatever order a file has them in.
    const rank = (index: number): number =>
      index === TARGET ? -1 : laneOf(pieces[index]) * size + pieces[index].position;
    this.piece = [...pieces.keys()].sort((a: number, b: number): number => rank(a) - rank(b));
    this.size = size;
    this.cars = pieces.length;
    this.lane = this.piece.map((index: number): number => laneOf(pieces[index]));
    this.length = this.piece.map((index: number): number => pieces[index].length);
    this.start = this.piece.map((index: number): number => pieces[index].position);
    this.exit = size - this.length[TARGET];
    this.walls = new Array(2 * size).fill(1 << size);
    for (const cell of walls) this.toggle(this.walls, Math.floor(cell / size), 1 << (cell % size));
    this.inLane = this.walls.map((): number[] => []);
    for (let car = 0; car < this.cars; car++) this.inLane[this.lane[car]].push(car);
    this.inLane[this.lane[TARGET]].sort(
      (a: number, b: number): number => this.start[a] - this.start[b],
    );
    this.range = this.#findRanges();
    for (const range of this.range) {
      this.origin.push(this.places - lowest(range));
      this.places += highest(range) - lowest(range) + 1;
    }
  }

  /** The lane that crosses `lane` at one of its cells. */
  across(lane: number, cell: number): number {
    return lane < this.size ? this.size + cell : cell;
  }

  /** Which cell this lane is, of each lane that it crosses. */
  offset(lane: number): number {
    return lane < this.size ? lane : lane - this.size;
  }

  /** The cells of its lane that a car covers at a position. */
  body(car: number, position: number): number {
    return ((1 << this.length[car]) - 1) << position;
  }

  /** Fills or empties some cells of a lane, there and in the lanes that cross it. */
  toggle(filled: number[], lane: number, cells: number): void {
    const first = this.across(lane, 0);
    const bit = 1 << this.offset(lane);
    filled[lane] ^= cells;
    for (let rest = cells; rest !== 0; rest &= rest - 1) filled[first + lowest(rest)] ^= bit;
  }

  /** The positions that a car can slide to past no filled cell, its own position included. */
  reach(filled: readonly number[], car: number, position: number): number {
    const cells = filled[this.lane[car]];
    const behind = highest(cells & ((1 << position) - 1));
    const roomAhead = lowest(cells >> (position + this.length[car]));
    return (2 << (position + roomAhead)) - (1 << (behind + 1));
  }

  /** A move as the caller knows it. */
  slide(car: number, by: number): Slide {
    return { piece: this.piece[car], by };
  }

  /**
   * Every range starts as the car's own position, and widens until none can. A car is stopped only
   * by a cell that another covers throughout its range, or by a car of its own lane that can't go
   * far enough. When nothing widens, no move leads out of the ranges.
   */
  #findRanges(): number[] {
    const range = this.start.map((position: number): number => 1 << position);
    const alwaysCovered = (car: number): number =>
      this.body(car, lowest(range[car])) & this.body(car, highest(range[car]));
    const filled = [...this.walls];
    for (let car = 0; car < this.cars; car++)
      this.toggle(filled, this.lane[car], alwaysCovered(car));
    for (let widened = true; widened;) {
      widened = false;
      for (let car = 0; car < this.cars; car++) {
        const wider = this.reach(filled, car, this.start[car]) & this.#roomInLane(car, range);
        if (wider === range[car]) continue;
        const before = alwaysCovered(car);
        range[car] = wider;
        this.toggle(filled, this.lane[car], before ^ alwaysCovered(car));
        widened = true;
      }
    }
    return range;
  }

  #roomInLane(car: number, range: readonly number[]): number {
    let low = 0;
    let high = this.size;
    for (const other of this.inLane[this.lane[car]]) {
      if (other === car) continue;
      if (this.start[other] < this.start[car]) {
        low = Math.max(low, lowest(range[other]) + this.length[other]);
      } else high = Math.min(high, highest(range[other]) - this.length[car]);
    }
    return span(low, high);
  }
}
