import { misuse, type Place, Point2 } from "../../space/plane.ts";
import { type Direction, requireDirection } from "./direction.ts";
import {
  BLOCK,
  cellIn,
  readVision,
  SIGHTS,
  type Sight,
  SPACE,
  type Vision,
  writeVision,
} from "./vision.ts";

/** What a bot knows about itself besides where it is. */
export interface Condition {
  readonly hasBlock: boolean;
  readonly hasMoved: boolean;
  readonly isTired: boolean;
}

const ALONE: readonly string[] = ["...", ".B.", "..."];

/**
 * All that a brain may know. It needs no world, so a test can make one:
 *
 *     new Knowledge(new Point2(10, 10), NORTH, [".#.", ".B.", "..."]).canTake; // true
 */
export class Knowledge implements Condition {
  #x: number;
  #y: number;
  #direction: Direction;
  #vision: Vision;
  #hasBlock: boolean;
  #hasMoved: boolean;
  #isTired: boolean;

  /** `vision` is three rows, north first: `.` space, `#` block, `B` bot, `X` edge. */
  constructor(
    location: Point2,
    direction: Direction,
    vision: readonly string[] = ALONE,
    { hasBlock = false, hasMoved = true, isTired = false }: Partial<Condition> = {},
  ) {
    if (!(location instanceof Point2)) throw misuse("Knowledge", "a Point2 first", location);
    this.#x = location.x;
    this.#y = location.y;
    this.#direction = requireDirection("Knowledge", direction);
    this.#vision = readVision(vision);
    this.#hasBlock = hasBlock;
    this.#hasMoved = hasMoved;
    this.#isTired = isTired;
  }

  get location(): Point2 {
    return new Point2(this.#x, this.#y);
  }

  get direction(): Direction {
    return this.#direction;
  }

  /** The cells around the bot, as the constructor takes them. */
  get vision(): string[] {
    return writeVision(this.#vision);
  }

  /** Its location differs from the previous tick's. True at first. */
  get hasMoved(): boolean {
    return this.#hasMoved;
  }

  /** It is resting: at the start, and after each take or drop that worked. */
  get isTired(): boolean {
    return this.#isTired;
  }

  get hasBlock(): boolean {
    return this.#hasBlock;
  }

  /** A block is ahead, and at least one of the two cells diagonally ahead is space. */
  get canTake(): boolean {
    return (
      this.#cell(1, 0) === BLOCK && (this.#cell(1, -1) === SPACE || this.#cell(1, 1) === SPACE)
    );
  }

  /** Space is ahead, and at least one of the two cells diagonally ahead is a block. */
  get canDrop(): boolean {
    return (
      this.#cell(1, 0) === SPACE && (this.#cell(1, -1) === BLOCK || this.#cell(1, 1) === BLOCK)
    );
  }

  /** What lies `forward` cells ahead and `right` cells to the right, each -1, 0 or 1. `see(1, 0)` is the cell ahead. */
  see(forward: number, right: number): Sight {
    if (!isOffset(forward) || !isOffset(right)) {
      throw misuse("see", "two numbers, each -1, 0 or 1", [forward, right]);
    }
    return SIGHTS[this.#cell(forward, right)];
  }

  /** For the world: brings this up to date before the brain is asked. */
  refresh(bot: Place & Condition & { readonly direction: Direction }, vision: Vision): void {
    this.#x = bot.x;
    this.#y = bot.y;
    this.#direction = bot.direction;
    this.#vision = vision;
    this.#hasBlock = bot.hasBlock;
    this.#hasMoved = bot.hasMoved;
    this.#isTired = bot.isTired;
  }

  #cell(forward: number, right: number): number {
    // With `y` growing downward, the right of (x, y) is (-y, x). Unlike `*`, imul never gives -0, which is slow.
    const { x, y } = this.#direction.vector;
    const dx = Math.imul(forward, x) - Math.imul(right, y);
    const dy = Math.imul(forward, y) + Math.imul(right, x);
    return cellIn(this.#vision, dx, dy);
  }
}

function isOffset(value: number): boolean {
  return value === 0 || value === 1 || value === -1;
}
