import { type CaveMap, Character, Explorer, Placer, Point2, Room, Vector2 } from "gridlings/cave";

/** Hurts the player, and ends the turn. */
export class TrapRoom extends Room {
  /** Springs on every visit. */
  override visit(player: Explorer): void {
    player.damage(player.params.trapDamage);
    player.endTurn();
  }
}

/** Poisons the player. */
export class PoisonRoom extends Room {
  /** The harm comes later, in the player's update. */
  override visit(player: Explorer): void {
    player.poison();
  }
}

/** The one who tries to reach the exit alive. */
export class Player extends Explorer {
  /** Takes away health, down to 0. */
  damage(amount: number): void {
    this.health = Math.max(this.health - amount, 0);
  }

  /** Gives back health, up to what it was at the start. */
  heal(amount: number): void {
    this.health = Math.min(this.health + amount, this.params.health);
  }

  /** Makes the player poisoned. */
  poison(): void {
    this.poisoned = true;
  }

  /** Poison hurts, and then may wear off. */
  override update(): void {
    if (this.poisoned) {
      this.damage(this.params.poisonDamage);
      this.poisoned = !this.random.chance(this.params.cureChance);
    }
  }
}

/** Keeps between the player and the exit. */
export class Monster extends Character {
  player: Point2 = this.map.start;

  /** Remembers where the player is. */
  override sense(player: Point2): void {
    this.player = player;
  }

  /** Toward the player if it is ahead in the race, and otherwise toward the exit. */
  nextDirection(): Vector2 {
    const { exit } = this.map;
    const isAhead = exit.subtract(this.position).length < exit.subtract(this.player).length;
    const way = (isAhead ? this.player : exit).subtract(this.position);
    return new Vector2(Math.sign(way.x), Math.sign(way.y));
  }
}

/** Decides which rooms of a new cave are not plain. */
export class Hazards extends Placer {
  /** Tries every room but the start and the exit. */
  place(map: CaveMap): void {
    for (let x = 1; x <= map.size; x++) {
      for (let y = 1; y <= map.size; y++) {
        const here = new Point2(x, y);
        if (!here.equals(map.start) && !here.equals(map.exit)) this.furnish(map, here);
      }
    }
  }

  /** One number decides among all kinds, so that their chances add up. */
  furnish(map: CaveMap, here: Point2): void {
    const roll = map.random.next();
    let reach = 0;
    for (const { kind, chance } of map.chances) {
      reach += chance;
      if (roll < reach) {
        map.add(new kind(here));
        return;
      }
    }
  }
}
