import { TUNNELS } from "../caves.ts";

/** The shortest walks from one cave, through only the caves that a player is willing to enter. */
export class Routes {
  /** The caves that can be reached, nearest first. The first is the start. */
  readonly caves: number[];
  /** The caves that are one tunnel beyond those, nearest first. */
  readonly border: number[] = [];
  /** For each cave of both lists, the one before it on the way. */
  readonly #before: number[] = [];

  constructor(start: number, canEnter: (cave: number) => boolean) {
    this.caves = [start];
    this.#before[start] = start;
    for (const cave of this.caves) {
      for (const next of TUNNELS[cave]) {
        if (this.#before[next] !== undefined) continue;
        this.#before[next] = cave;
        (canEnter(next) ? this.caves : this.border).push(next);
      }
    }
  }

  reaches(cave: number): boolean {
    return this.caves.includes(cave);
  }

  /** The caves to move to, one after another, to arrive in one that can be reached or is on the border. */
  to(cave: number): number[] {
    return cave === this.caves[0] ? [] : [...this.to(this.#before[cave]), cave];
  }
}
