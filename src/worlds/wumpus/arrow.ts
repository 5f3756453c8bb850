import type { Random } from "../../engine/random.ts";
import { onward } from "./caves.ts";

/** How many caves an arrow can be shot through. */
export const DISTANCES: readonly number[] = [1, 2, 3, 4, 5];

/** A crooked arrow. The hunter picks its first cave, and chance picks the rest. */
export class Arrow {
  /** The hunter's cave, then each cave that the arrow has reached. */
  readonly path: number[];

  constructor(from: number, into: number) {
    this.path = [from, into];
  }

  get cave(): number {
    return this.path[this.flown];
  }

  /** How many caves it has reached. */
  get flown(): number {
    return this.path.length - 1;
  }

  /** Takes either of the two tunnels that it did not just come through. */
  flyOn(random: Random): void {
    this.path.push(random.pick(onward(this.path[this.flown - 1], this.cave)));
  }
}
