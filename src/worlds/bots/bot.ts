import { Point2 } from "../../space/plane.ts";
import type { Brain } from "./brain.ts";
import { badCommands, type Command, directionOf } from "./commands.ts";
import type { Direction } from "./direction.ts";
import type { Floor } from "./floor.ts";
import { Knowledge } from "./knowledge.ts";
import type { BotsParams } from "./params.ts";
import { BLOCK, BOT, SPACE } from "./vision.ts";

/** A bot's body. It keeps the truth, so nothing that a brain does to its Knowledge can lose or copy a block. */
export class Bot {
  x: number;
  y: number;
  direction: Direction;
  hasBlock: boolean = false;
  hasMoved: boolean = true;
  readonly brain: Brain;
  readonly #floor: Floor;
  readonly #knowledge: Knowledge;
  readonly #rest: number;
  /** The ticks that it will still be tired for. */
  #restLeft: number;

  constructor(floor: Floor, at: Point2, direction: Direction, brain: Brain, params: BotsParams) {
    this.x = at.x;
    this.y = at.y;
    this.direction = direction;
    this.brain = brain;
    this.#floor = floor;
    this.#knowledge = new Knowledge(at, direction);
    this.#rest = params.rest;
    this.#restLeft = params.firstRest - 1;
    floor.cells[this.#here] = BOT;
  }

  get location(): Point2 {
    return new Point2(this.x, this.y);
  }

  get isTired(): boolean {
    return this.#restLeft > 0;
  }

  /** What the bot knows as things stand. */
  look(): Knowledge {
    this.#knowledge.refresh(this, this.#floor.visionAt(this.#here));
    return this.#knowledge;
  }

  /** Its part in a tick: look, decide, and carry out the commands. */
  update(): void {
    const commands = this.brain.decide(this.look());
    if (!Array.isArray(commands)) throw this.#refusal(commands);
    if (this.#restLeft > 0) this.#restLeft--;
    this.hasMoved = false;
    if (this.#obey(commands) < commands.length) throw this.#refusal(commands);
  }

  #refusal(commands: unknown): TypeError {
    const who = `${this.brain.constructor.name}.decide`;
    return new TypeError(badCommands(who, commands), { cause: this.brain.decide });
  }

  /** Carries out commands while they come in the allowed order, and returns how many did. */
  #obey(commands: readonly Command[]): number {
    let done = 0;
    if (commands[done] === "take" || commands[done] === "drop") {
      if (commands[done++] === "take") this.#take();
      else this.#drop();
    }
    const direction = commands[done] === "step" ? undefined : directionOf(commands[done]);
    if (direction !== undefined) {
      this.direction = direction;
      done++;
    }
    if (commands[done] === "step") {
      this.#step();
      done++;
    }
    return done;
  }

  #take(): void {
    if (this.hasBlock || this.#floor.cells[this.#ahead] !== BLOCK) return;
    this.#floor.liftBlock(this.#ahead);
    this.hasBlock = true;
    this.#restLeft = this.#rest - 1;
  }

  #drop(): void {
    if (!this.hasBlock || this.#floor.cells[this.#ahead] !== SPACE) return;
    this.#floor.putBlock(this.#ahead);
    this.hasBlock = false;
    this.#restLeft = this.#rest - 1;
  }

  #step(): void {
    const { cells } = this.#floor;
    const ahead = this.#ahead;
    if (cells[ahead] !== SPACE) return;
    cells[this.#here] = SPACE;
    cells[ahead] = BOT;
    this.x += this.direction.vector.x;
    this.y += this.direction.vector.y;
    this.hasMoved = true;
  }

  get #here(): number {
    return this.#floor.indexOf(this.x, this.y);
  }

  get #ahead(): number {
    const { x, y } = this.direction.vector;
    return this.#floor.indexOf(this.x + x, this.y + y);
  }
}
