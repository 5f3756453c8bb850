import type { Place, Point2, Vector2 } from "../../space/plane.ts";
import { Character } from "./character.ts";
import { isCloser, stepToward } from "./directions.ts";
import type { CaveParams } from "./params.ts";

/** Keeps between the player and the exit, and attacks from there. Rooms never affect it. */
export class Monster extends Character {
  /** Where it last sensed the player. */
  target: Point2 = this.map.start;

  override startTurn(): void {
    this.movesLeft = this.params.monsterMoves;
  }

  override sense(player: Point2): void {
    this.target = player;
  }

  nextDirection(): Vector2 {
    return chase(this.position, this.target, this.map.exit);
  }
}

/** The monster's rule: toward the player while it is strictly closer to the exit, and otherwise toward the exit. */
export function chase(monster: Place, player: Place, exit: Place): Vector2 {
  return stepToward(monster, isCloser(monster, player, exit) ? player : exit);
}

/** Whether players can count on `chase`: nobody sits in the monster's seat, and it has no class of its own. */
export function followsItsRule({ monsterKind, seats }: CaveParams): boolean {
  return monsterKind.toLowerCase() === "monster" && !seats?.includes("monster");
}
