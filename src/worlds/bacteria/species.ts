import { Vector2 } from "../../space/plane.ts";
import { Bacterium } from "./bacterium.ts";

const UP = new Vector2(0, -1);

/** The four neighbours, in the order in which the species try them: right, left, down, up. */
export const DIRECTIONS: readonly Vector2[] = [
  new Vector2(1, 0),
  new Vector2(-1, 0),
  new Vector2(0, 1),
  UP,
];

/** Eats its cell bare, and then moves on to a neighbour that has nutrients. */
export class Eater extends Bacterium {
  override update(): void {
    if (this.nutrientsAvailable() > 0) {
      this.consume(1);
      return;
    }
    for (const way of DIRECTIONS) {
      if (this.canMove(way) && this.nutrientsAvailable(way) > 0) {
        this.move(way);
        return;
      }
    }
    this.die();
  }
}

/** Rises as far as it can, and eats only when it is stuck. */
export class Floater extends Bacterium {
  override update(): void {
    if (this.canMove(UP)) this.move(UP);
    else if (this.nutrientsAvailable() > 0) this.consume(1);
    else this.die();
  }
}

/** Never moves. It spends 3 nutrients to bear another beside it, when it can. */
export class Divider extends Bacterium {
  override update(): void {
    const nutrients = this.nutrientsAvailable();
    if (nutrients >= 3) {
      for (const way of DIRECTIONS) {
        if (this.canMove(way)) {
          this.consume(3);
          new Divider(this.env, this.position.add(way));
          return;
        }
      }
    }
    if (nutrients > 0) this.consume(1);
    else this.die();
  }
}
