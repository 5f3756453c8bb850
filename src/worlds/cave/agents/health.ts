import { type Assumptions, HEALING } from "./model.ts";

/** The healths that a table keeps a chance for: all that a player can come to, or an even spread of them. */
export class HealthLevels {
  /** In rising order, from 0. */
  readonly healths: readonly number[];
  readonly isComplete: boolean;
  /** For each health, its place among the levels. One between two levels has a fraction. */
  readonly #levels: Float64Array;

  constructor(rules: Assumptions, most: number) {
    const all = possibleHealths(rules);
    const count = Math.min(most, all.length - 1);
    this.isComplete = count === all.length - 1;
    this.healths = Array.from(
      { length: count + 1 },
      (_: unknown, level: number): number => all[Math.round((level * (all.length - 1)) / count)],
    );
    this.#levels = new Float64Array(rules.health + 1);
    for (let level = 1; level <= count; level++) {
      const [low, high] = this.healths.slice(level - 1);
      for (let health = low; health <= high; health++) {
        this.#levels[health] = level - (high - health) / (high - low);
      }
    }
  }

  /** A user's class may give a player any health at all. */
  levelOf(health: number): number {
    return this.#levels[Math.min(Math.ceil(health), this.#levels.length - 1)];
  }
}

function possibleHealths({
  health,
  trapDamage,
  poisonDamage,
  healing,
  chances,
}: Assumptions): number[] {
  const changes = [-trapDamage, -poisonDamage, chances[HEALING] > 0 ? healing : 0];
  const found = new Set([health]);
  // A set's loop also visits what is added during it.
  for (const each of found) {
    for (const change of changes) if (each + change > 0) found.add(Math.min(health, each + change));
  }
  return [0, ...found].sort((one: number, other: number): number => one - other);
}
