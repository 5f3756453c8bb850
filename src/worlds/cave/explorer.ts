import type { Point2, Vector2 } from "../../space/plane.ts";
import type { CaveMap } from "./cave-map.ts";
import { Character } from "./character.ts";
import { DIRECTIONS } from "./directions.ts";
import { dodge } from "./dodge.ts";

/** A character that visits rooms and makes for the exit. What harm does to it is left to `Player`. */
export abstract class Explorer extends Character {
  static override symbol: string = "P";
  static override colour: string = "#3b82f6";

  health: number = this.params.health;
  poisoned: boolean = false;
  /** The monster is always in plain sight. */
  readonly monster: { readonly position: Point2 };

  constructor(map: CaveMap, monster: { readonly position: Point2 }) {
    super(map, map.start);
    this.monster = monster;
  }

  abstract damage(amount: number): void;
  abstract heal(amount: number): void;
  abstract poison(): void;

  override startTurn(): void {
    this.movesLeft = this.params.playerMoves;
  }

  /** Gives up the rest of this turn's moves. */
  endTurn(): void {
    this.movesLeft = 0;
  }

  /** Without a seat, it makes for the exit and keeps out of the monster's reach. */
  nextDirection(): Vector2 {
    const { position, monster, movesLeft, params } = this;
    return DIRECTIONS[dodge(position, monster.position, movesLeft, params)];
  }

  /** Entering a room visits it. Staying does not. */
  override move(direction: Vector2): void {
    super.move(direction);
    if (!direction.equals(DIRECTIONS.stay)) this.map.enter(this.position).visit(this);
  }
}
