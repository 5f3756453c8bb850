// The task has the rules, and every call that you need.
import { Bacterium, Vector2 } from "gridlings/bacteria";

/** Eats its cell bare, and then moves on. */
export class Eater extends Bacterium {
  override update(): void {
    // Your code goes here, and a doc comment above.
  }
}

/** Rises for as long as it can. */
export class Floater extends Bacterium {
  override update(): void {
    const up = new Vector2(0, -1);
    if (this.canMove(up)) {
      // Your code goes here. Try: this.move(up);
    }
  }
}

/** Stays where it is, and bears others. */
export class Divider extends Bacterium {
  override update(): void {
    // Your code goes here.
  }
}
