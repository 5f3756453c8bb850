import type { Random } from "../../engine/random.ts";
import { type Cell, OFF_GRID } from "../../space/grid.ts";
import { type Point2, Vector2 } from "../../space/plane.ts";
import type { Environment } from "./environment.ts";
import * as slips from "./slips.ts";

// A large run bears millions of organisms, and its time goes on moving their bytes about. So each
// keeps just its environment and one number, which is its cell with three flags below it.
const ALIVE = 0b001;
const ADDED = 0b010;
const LISTED = 0b100;
const FLAG_BITS = 3;

/** An organism that sits still forever. A species extends it, and defines `update`. */
export class Bacterium {
  /** One character for the text picture. Without it, the first letter of the class. */
  declare static symbol?: string;
  /** A CSS colour for pictures. */
  declare static colour?: string;

  declare readonly env: Environment;
  #state: number = ALIVE;

  /** Bears an organism: it is added to `env` at once. Throws if `position` is not available. */
  constructor(env: Environment, position: Point2) {
    if (env?.dish === undefined) throw slips.notAnEnvironment(env);
    const cell = env.dish.cellAt(position);
    if (cell === OFF_GRID) throw slips.offGrid(env.dish, position);
    this.env = env;
    this.#state = (cell << FLAG_BITS) | ALIVE;
    env.add(this);
    this.#state |= ADDED;
  }

  get position(): Point2 {
    return this.env.dish.pointOf(this.#state >> FLAG_BITS);
  }

  set position(_: never) {
    throw new TypeError("position can't be assigned: use this.move(way)");
  }

  get alive(): boolean {
    return (this.#state & ALIVE) !== 0;
  }

  set alive(alive: boolean) {
    if (Boolean(alive) === this.alive) return;
    this.#state ^= ALIVE;
    if ((this.#state & LISTED) !== 0) this.env.roster.changes++;
  }

  /** The run's generator. With `Math.random` a run could not be undone or replayed. */
  get random(): Random {
    return this.env.random;
  }

  /** What the organism does in each step. */
  update(): void {}

  /** Whether the cell that `way` leads to is on the grid, with no organism in it. */
  canMove(way: Vector2): boolean {
    const { dish } = this.env;
    return dish.isAvailable(dish.beside(this.#state >> FLAG_BITS, whole(way)));
  }

  /** Throws unless `canMove(way)`. */
  move(way: Vector2): void {
    const { dish } = this.env;
    const from = this.#state >> FLAG_BITS;
    const to = dish.beside(from, whole(way));
    if (!dish.isAvailable(to)) throw slips.blocked(dish, from, way);
    this.#state += (to - from) << FLAG_BITS;
    if ((this.#state & LISTED) === 0) return;
    dish.leave(from);
    dish.enter(to);
  }

  /** The nutrients in this cell, or in the one that `way` leads to. There are none off the grid. */
  nutrientsAvailable(way?: Vector2): number {
    const { dish } = this.env;
    const here = this.#state >> FLAG_BITS;
    const cell = way === undefined ? here : dish.beside(here, whole(way));
    return cell === OFF_GRID ? 0 : dish.nutrientsIn(cell);
  }

  /** Eats from this cell. Throws, changing nothing, if it holds fewer than `amount`. */
  consume(amount: number): void {
    this.env.dish.consume(this.#state >> FLAG_BITS, amount);
  }

  /** The organism leaves when the step ends, and blocks its cell until then. */
  die(): void {
    this.alive = false;
  }

  // The rest is for the environment. It is static so that it takes no name from a species.

  /** @internal */
  static cellOf(organism: Bacterium): Cell {
    return organism.#state >> FLAG_BITS;
  }

  /** @internal */
  static wasAdded(organism: Bacterium): boolean {
    return (organism.#state & ADDED) !== 0;
  }

  /** @internal Notes that it joins or leaves `env.organisms`, and returns its cell. Only members block. */
  static setListed(organism: Bacterium, listed: boolean): Cell {
    organism.#state = listed ? organism.#state | LISTED : organism.#state & ~LISTED;
    return organism.#state >> FLAG_BITS;
  }
}

function whole(way: Vector2): Vector2 {
  if (way instanceof Vector2 && way.x % 1 === 0 && way.y % 1 === 0) return way;
  throw slips.notAWay(way);
}
