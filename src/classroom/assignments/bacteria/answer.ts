import { Bacterium, Vector2 } from "gridlings/bacteria";

/** Eats its cell bare, and then moves on. */
export class Eater extends Bacterium {
  /** Eats if it can, else moves to food, else dies. */
  override update(): void {
    const ways = [new Vector2(1, 0), new Vector2(-1, 0), new Vector2(0, 1), new Vector2(0, -1)];
    const toFood = ways.find(
      (way: Vector2): boolean => this.canMove(way) && this.nutrientsAvailable(way) > 0,
    );
    if (this.nutrientsAvailable() > 0) this.consume(1);
    else if (toFood) this.move(toFood);
    else this.die();
  }
}

/** Rises for as long as it can. */
export class Floater extends Bacterium {
  /** Moves up if it can, else eats, else dies. */
  override update(): void {
    const up = new Vector2(0, -1);
    if (this.canMove(up)) this.move(up);
    else if (this.nutrientsAvailable() === 0) this.die();
    else this.consume(1);
  }
}

/** Stays where it is, and bears others. */
export class Divider extends Bacterium {
  /** Divides if it has the food and the room, else eats, else dies. */
  override update(): void {
    const ways = [new Vector2(1, 0), new Vector2(-1, 0), new Vector2(0, 1), new Vector2(0, -1)];
    const toRoom = ways.find((way: Vector2): boolean => this.canMove(way));
    const food = this.nutrientsAvailable();
    if (food >= 3 && toRoom) {
      this.consume(3);
      new Divider(this.env, this.position.add(toRoom));
    } else if (food > 0) this.consume(1);
    else this.die();
  }
}
