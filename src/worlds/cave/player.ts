import { misuse, type Point2, type Vector2 } from "../../space/plane.ts";
import type { CaveMap } from "./cave-map.ts";
import { Character } from "./character.ts";
import { DIRECTIONS } from "./directions.ts";
import { dodge } from "./dodge.ts";

/** The one who tries to reach the exit alive. */
export class Player extends Character {
  static override symbol: string = "P";
  static override colour: string = "#3b82f6";

  health: number = this.params.health;
  poisoned: boolean = false;
  /** The monster is always in plain sight. */
  readonly monster: { readonly position: Point2 };

  constructor(map: CaveMap, monster: { readonly position: Point2 }) {
    super(map, map.start);
    this.monster = monster;
  }

  override startTurn(): void {
    this.movesLeft = this.params.playerMoves;
  }

  /** Gives up the rest of this turn's moves. */
  endTurn(): void {
    this.movesLeft = 0;
  }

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

  /** A player without a seat makes for the exit, and keeps out of the monster's reach. */
  nextDirection(): Vector2 {
    const { position, monster, movesLeft, params } = this;
    return DIRECTIONS[dodge(position, monster.position, movesLeft, params)];
  }

  /** Entering a room visits it. Staying does not. */
  override move(direction: Vector2): void {
    super.move(direction);
    if (!direction.equals(DIRECTIONS.stay)) this.map.enter(this.position).visit(this);
  }

  /** Poison hurts after every move, and then may wear off. */
  override update(): void {
    if (!this.poisoned) return;
    this.damage(this.params.poisonDamage);
    if (this.random.chance(this.params.cureChance)) this.poisoned = false;
  }
}
