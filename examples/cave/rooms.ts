// Two new kinds of room:
// gridlings play cave --code examples/cave/rooms.ts --chances spring=0.15,slide=0.15
import { type Player, Room } from "gridlings/cave";

/** Washes the poison off. */
export class SpringRoom extends Room {
  static override symbol: string = "o";
  static override colour: string = "#22b8cf";

  override visit(player: Player): void {
    player.poisoned = false;
  }
}

/** Sends its first visitor back to the start, and is rubble from then on. */
export class SlideRoom extends Room {
  static override symbol: string = "/";
  static override colour: string = "#f08c00";

  used: boolean = false;

  override visit(player: Player): void {
    if (this.used) return;
    player.position = player.map.start;
    this.used = true;
    this.symbol = ",";
    this.label = "collapsed";
  }
}
