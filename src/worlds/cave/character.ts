import type { Random } from "../../engine/random.ts";
import type { Point2, Vector2 } from "../../space/plane.ts";
import type { CaveMap } from "./cave-map.ts";
import type { CaveParams } from "./params.ts";

/** Someone who takes turns in the cave. For each move, the game has it sense, move and update. */
export abstract class Character {
  static symbol: string = "M";
  static colour: string = "#e03131";

  readonly map: CaveMap;
  readonly params: CaveParams;
  /** The run's generator. Use it, and never Math.random, so that a run can be repeated. */
  readonly random: Random;
  position: Point2;
  /** The moves left in this turn. */
  movesLeft: number = 0;

  constructor(map: CaveMap, position: Point2) {
    this.map = map;
    this.params = map.params;
    this.random = map.random;
    this.position = position;
  }

  /** Sets the number of moves for a new turn. */
  startTurn(): void {
    this.movesLeft = 1;
  }

  /** Learns where the player is, which is all that the game tells. */
  sense(_player: Point2): void {}

  /** The next step, by the character's own rule. For one that has a seat, the given action takes its place. */
  abstract nextDirection(): Vector2;

  /** Takes a step, which the game has checked to be on the map. `(0, 0)` stays. */
  move(direction: Vector2): void {
    this.position = this.position.add(direction);
  }

  /** Follows every move, a stay included. */
  update(): void {}
}
