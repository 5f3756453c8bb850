import { BLOCK, EDGE, SPACE, type Vision, visionAt } from "./vision.ts";

/** The grid of cells. A ring of edge cells lies around it, so that looking and stepping need no bounds check. */
export class Floor {
  readonly width: number;
  readonly height: number;
  /** The length of a row, with the ring. */
  readonly stride: number;
  /** What each cell holds, row by row. Blocks come and go through `putBlock` and `liftBlock`. */
  readonly cells: Uint8Array;
  /** From a cell to each of the eight around it. */
  readonly #around: Int32Array;
  #touchingPairs: number = 0;
  /** `null` once a block has moved. */
  #clusters: number | null = 0;

  constructor(width: number, height: number) {
    const stride = width + 2;
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.cells = new Uint8Array(stride * (height + 2)).fill(EDGE);
    for (let y = 0; y < height; y++) {
      this.cells.fill(SPACE, this.indexOf(0, y), this.indexOf(width, y));
    }
    const above = [-stride - 1, -stride, -stride + 1];
    this.#around = Int32Array.of(...above, -1, 1, stride - 1, stride, stride + 1);
  }

  /** The number of pairs of blocks that touch, corners included. */
  get touchingPairs(): number {
    return this.#touchingPairs;
  }

  /** The number of piles: groups of blocks that touch. */
  get clusters(): number {
    this.#clusters ??= this.#countClusters();
    return this.#clusters;
  }

  indexOf(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  visionAt(index: number): Vision {
    return visionAt(this.cells, index, this.stride);
  }

  putBlock(index: number): void {
    this.cells[index] = BLOCK;
    this.#touchingPairs += this.blocksAround(index);
    this.#clusters = null;
  }

  liftBlock(index: number): void {
    this.cells[index] = SPACE;
    this.#touchingPairs -= this.blocksAround(index);
    this.#clusters = null;
  }

  blocksAround(index: number): number {
    let count = 0;
    for (let side = 0; side < 8; side++) {
      if (this.cells[index + this.#around[side]] === BLOCK) count++;
    }
    return count;
  }

  /** Finds a block, clears its whole pile from a copy of the floor, and goes on to the next. */
  #countClusters(): number {
    const left = this.cells.slice();
    const pile: number[] = [];
    let count = 0;
    for (let first = left.indexOf(BLOCK); first >= 0; first = left.indexOf(BLOCK, first)) {
      count++;
      left[first] = SPACE;
      for (let block: number | undefined = first; block !== undefined; block = pile.pop()) {
        for (let side = 0; side < 8; side++) {
          const other = block + this.#around[side];
          if (left[other] !== BLOCK) continue;
          left[other] = SPACE;
          pile.push(other);
        }
      }
    }
    return count;
  }
}
