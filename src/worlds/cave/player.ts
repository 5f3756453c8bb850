import { misuse } from "../../space/plane.ts";
import { Explorer } from "./explorer.ts";

/** The one who tries to reach the exit alive. */
export class Player extends Explorer {
  /** Takes away health, down to 0. */
  damage(amount: number): void {
    if (!Number.isFinite(amount)) throw misuse("damage", "a number", amount);
    this.health = Math.max(0, this.health - amount);
  }

  /** Gives back health, up to what the player began with. */
  heal(amount: number): void {
    if (!Number.isFinite(amount)) throw misuse("heal", "a number", amount);
    this.health = Math.min(this.params.health, this.health + amount);
  }

  poison(): void {
    this.poisoned = true;
  }

  /** Poison hurts after every move, and then may wear off. */
  override update(): void {
    if (!this.poisoned) return;
    this.damage(this.params.poisonDamage);
    if (this.random.chance(this.params.cureChance)) this.poisoned = false;
  }
}
