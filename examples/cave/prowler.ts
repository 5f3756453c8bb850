// A monster with a rule of its own:
// gridlings play cave --code examples/cave/prowler.ts --monster-kind Prowler
import { DIRECTIONS, Monster, movesBetween, stepToward, type Vector2 } from "gridlings/cave";

/** Roams at random until the player comes within two rooms, and then gives chase. */
export class Prowler extends Monster {
  static override symbol: string = "W";
  static override colour: string = "#f76707";

  override nextDirection(): Vector2 {
    if (movesBetween(this.position, this.target) > 2) {
      return this.random.pick(Object.values(DIRECTIONS));
    }
    return stepToward(this.position, this.target);
  }
}
