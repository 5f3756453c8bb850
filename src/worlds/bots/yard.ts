import { findKind } from "../../engine/kinds.ts";
import type { Random } from "../../engine/random.ts";
import type { Metrics, Setup } from "../../engine/world.ts";
import { Point2 } from "../../space/plane.ts";
import { Bot } from "./bot.ts";
import { Brain } from "./brain.ts";
import { DIRECTIONS, type Direction, EAST } from "./direction.ts";
import { Floor } from "./floor.ts";
import { BLOCK_SYMBOL, type BotsParams } from "./params.ts";
import { SPACE } from "./vision.ts";

type BrainKind = new (...args: ConstructorParameters<typeof Brain>) => Brain;

/** The world of the bots: a floor with blocks on it, and the bots in the order of their turns. */
export class Yard {
  readonly floor: Floor;
  readonly bots: Bot[] = [];
  readonly #params: BotsParams;
  readonly #random: Random;
  readonly #brain: BrainKind;
  #blocks: number = 0;

  constructor({ params, random, kinds }: Setup<BotsParams>) {
    this.floor = new Floor(params.width, params.height);
    this.#params = params;
    this.#random = random;
    this.#brain = findKind(kinds, Brain, params.brain, ["brain"]) as unknown as BrainKind;
    this.#draw(params.layout ?? []);
    this.#scatter();
  }

  tick(): void {
    for (const bot of this.bots) bot.update();
  }

  metrics(): Metrics {
    let carried = 0;
    for (const bot of this.bots) if (bot.hasBlock) carried++;
    // A pair gives each of its two blocks a neighbour. Carried blocks count, as having none.
    const neighbours = this.#blocks === 0 ? 0 : (2 * this.floor.touchingPairs) / this.#blocks;
    return { neighbours, clusters: this.floor.clusters, carried };
  }

  #draw(layout: readonly string[]): void {
    layout.forEach((row: string, y: number): void => {
      for (let x = 0; x < row.length; x++) {
        const facing = DIRECTIONS.find((each: Direction): boolean => each.symbol === row[x]);
        if (facing !== undefined) this.#addBot(new Point2(x, y), facing);
        if (row[x] === BLOCK_SYMBOL) this.#addBlock(new Point2(x, y));
      }
    });
  }

  /** Puts the blocks and then the bots that were not drawn on distinct random cells. */
  #scatter(): void {
    const { width, height, blocks, bots } = this.#params;
    const free = new Int32Array(width * height);
    let count = 0;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (this.floor.cells[this.floor.indexOf(x, y)] === SPACE) free[count++] = y * width + x;
      }
    }
    const takeCell = (): Point2 => {
      const chosen = this.#random.int(count);
      const cell = free[chosen];
      free[chosen] = free[--count];
      return new Point2(cell % width, Math.floor(cell / width));
    };
    while (this.#blocks < blocks) this.#addBlock(takeCell());
    while (this.bots.length < bots) this.#addBot(takeCell(), EAST);
  }

  #addBlock({ x, y }: Point2): void {
    this.floor.putBlock(this.floor.indexOf(x, y));
    this.#blocks++;
  }

  #addBot(at: Point2, facing: Direction): void {
    const brain = new this.#brain(this.#random, this.#params.turnChance);
    if (typeof brain.decide !== "function") {
      throw new TypeError(
        `${this.#brain.name} needs a method decide(knowledge), which returns its commands`,
        { cause: this.#brain },
      );
    }
    this.bots.push(new Bot(this.floor, at, facing, brain, this.#params));
  }
}
