// The task has the rules, and every call that you need.
import { type CaveMap, Character, Explorer, Placer, Point2, Room, Vector2 } from "gridlings/cave";

/** Hurts the player, and ends the turn. */
export class TrapRoom extends Room {
  override visit(player: Explorer): void {
    // Your code goes here, and a doc comment above.
  }
}

/** Poisons the player. */
export class PoisonRoom extends Room {
  override visit(player: Explorer): void {
    // Your code goes here.
  }
}

/** The one who tries to reach the exit alive. */
export class Player extends Explorer {
  damage(amount: number): void {
    // Your code goes here.
  }

  heal(amount: number): void {
    // Your code goes here.
  }

  poison(): void {
    // Your code goes here.
  }

  override update(): void {
    // Your code goes here.
  }
}

/** Keeps between the player and the exit. */
export class Monster extends Character {
  override sense(player: Point2): void {
    // Your code goes here. Keep the player's position in a field, for nextDirection to use.
  }

  nextDirection(): Vector2 {
    // Your code goes here. For now it stays where it is.
    return new Vector2(0, 0);
  }
}

/** Decides which rooms of a new cave are not plain. */
export class Hazards extends Placer {
  place(map: CaveMap): void {
    // Your code goes here.
  }
}
