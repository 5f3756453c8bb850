import type { Point2, Vector2 } from "../../../space/plane.ts";
import { Brain } from "../brain.ts";
import { type Command, turn } from "../commands.ts";
import { type Direction, EAST, NORTH, SOUTH, WEST } from "../direction.ts";
import type { Knowledge } from "../knowledge.ts";

/** Blocks within this distance of its home count as its own pile. */
const PILE_RADIUS = 14;
/** Ticks that it seeks a place beside two blocks, before one beside a single block will do. */
const PATIENCE = 300;
/** Ticks without a step, after which it digs itself out. */
const WALLED_IN = 8;
/** Long straight runs cover more ground than the classic brain's short ones. */
const WANDER_TURN = 0.08;
/** The share of steps on the way home that go anywhere, which takes it around the pile's edge. */
const DETOUR = 0.5;

/**
 * Makes the first block that it meets its home, and carries there whatever it finds far from it.
 *
 * Nothing is shared or agreed: each bot chooses alone, and robs the others' piles. But a pile with more
 * builders grows at the cost of the rest, and a bot whose pile is gone settles at the next block that it
 * meets, so in the end most build the same one.
 */
export class Best extends Brain {
  #home: Point2 | null = null;
  /** Ticks spent with this block other than on the way home. */
  #searched: number = 0;
  /** Ticks since its last step. */
  #stuck: number = 0;

  decide(knowledge: Knowledge): Command[] {
    this.#stuck = knowledge.hasMoved ? 0 : this.#stuck + 1;
    const { location, direction } = knowledge;
    // If it can stand on its home, the pile has gone.
    if (this.#home?.equals(location)) this.#home = null;
    if (knowledge.see(1, 0) === "block") this.#home ??= location.add(direction.vector);
    const atHome = this.#home !== null && this.#home.subtract(location).length <= PILE_RADIUS;
    if (knowledge.hasBlock) return this.#deliver(knowledge, atHome);
    return knowledge.isTired ? this.#wander(knowledge) : this.#forage(knowledge, atHome);
  }

  /** Takes any block that is far from home, and at home only those that stick out. */
  #forage(knowledge: Knowledge, atHome: boolean): Command[] {
    const anyWillDo = !atHome || this.#stuck > WALLED_IN;
    if (knowledge.see(1, 0) === "block" && (anyWillDo || company(knowledge) <= 1)) {
      this.#searched = 0;
      return ["take"];
    }
    if (!atHome && knowledge.see(0, -1) === "block") return [turn(knowledge.direction.left)];
    if (!atHome && knowledge.see(0, 1) === "block") return [turn(knowledge.direction.right)];
    return this.#wander(knowledge);
  }

  /** Walks home, and looks there for a place with blocks around it. */
  #deliver(knowledge: Knowledge, atHome: boolean): Command[] {
    if (atHome || this.#home === null || !knowledge.hasMoved) this.#searched++;
    if (!knowledge.isTired && knowledge.see(1, 0) === "space") {
      const blocks = company(knowledge);
      // With no pile to be found, it starts one: all blocks may be in the bots' hands.
      const willDo = this.#searched > PATIENCE && (blocks >= 1 || this.#home === null);
      if ((atHome && blocks >= 2) || willDo) return ["drop"];
    }
    if (this.#home === null || !knowledge.hasMoved || this.random.chance(DETOUR)) {
      return this.#wander(knowledge);
    }
    return [turn(this.#wayAlong(this.#home.subtract(knowledge.location))), "step"];
  }

  /** One of the two directions that make up `way`, the longer part more often. */
  #wayAlong({ x, y }: Vector2): Direction {
    const across = this.random.chance(Math.abs(x) / (Math.abs(x) + Math.abs(y)));
    if (across) return x > 0 ? EAST : WEST;
    return y > 0 ? SOUTH : NORTH;
  }

  #wander(knowledge: Knowledge): Command[] {
    if (knowledge.see(1, 0) === "space" && !this.random.chance(WANDER_TURN)) return ["step"];
    const { left, right } = knowledge.direction;
    return [turn(this.random.chance(0.5) ? left : right), "step"];
  }
}

/** The blocks that touch the cell ahead, of the four that the bot can see. */
function company(knowledge: Knowledge): number {
  let count = 0;
  for (let forward = 0; forward <= 1; forward++) {
    if (knowledge.see(forward, -1) === "block") count++;
    if (knowledge.see(forward, 1) === "block") count++;
  }
  return count;
}
