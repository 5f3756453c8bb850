// Two species of your own. Try them with:
//   gridlings play bacteria --code examples/wanderers.ts --scatter Wanderer=8,Hoarder=3
import { Bacterium, DIRECTIONS, type Vector2 } from "gridlings/bacteria";

/** Takes a bite, and then a step in a random direction. It dies after 5 steps with no food. */
export class Wanderer extends Bacterium {
  static override symbol: string = "w";
  static override colour: string = "darkorange";
  hunger: number = 0;

  override update(): void {
    if (this.nutrientsAvailable() > 0) {
      this.consume(1);
      this.hunger = 0;
    } else if (++this.hunger === 5) {
      this.die();
      return;
    }
    const way = this.random.pick(DIRECTIONS);
    if (this.canMove(way)) this.move(way);
  }
}

/** Eats its cell bare, and spends 4 of what it ate to bear another beside it. It dies when it can do neither. */
export class Hoarder extends Bacterium {
  static override colour: string = "#a855f7";
  store: number = 0;

  override update(): void {
    const toRoom = DIRECTIONS.find(
      (way: Vector2): boolean => this.canMove(way) && this.nutrientsAvailable(way) > 0,
    );
    if (this.store >= 4 && toRoom !== undefined) {
      this.store -= 4;
      new Hoarder(this.env, this.position.add(toRoom));
    } else if (this.nutrientsAvailable() > 0) {
      this.consume(1);
      this.store++;
    } else this.die();
  }
}
