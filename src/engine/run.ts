import type { Hint } from "./agent.ts";
import { Audit } from "./audit.ts";
import { Divergence, InputError, WorldFault } from "./errors.ts";
import { type Params, publicParams, settleParams } from "./params.ts";
import { drawSeed, Random, SEED } from "./random.ts";
import { integer } from "./shape.ts";
import { quote } from "./text.ts";
import type { Game, Metrics, Outcome, Reading, World } from "./world.ts";

export interface RunOptions<P extends Params = Params> {
  /** Those left out take their defaults. */
  readonly params?: Partial<P>;
  /** Drawn if left out. */
  readonly seed?: number;
  /**
   * Keep a checksum of each step, so that going back notices code that does not repeat itself, and a
   * recording is ready at any time. It costs a picture for each step.
   */
  readonly audit?: boolean | Audit;
}

export type ActResult<E = unknown> =
  | { readonly ok: true; readonly events: readonly E[] }
  | { readonly ok: false; readonly reason: string };

const NOTHING: readonly never[] = [];

/**
 * A run is parameters, a seed and actions. Users' classes have fields that we can't copy, so going
 * back means running again from the start, and `state` is then a new object.
 */
export class Run<P extends Params = Params, S = unknown, O = unknown, E = unknown> {
  readonly world: World<P, S, O, E>;
  readonly params: P;
  readonly seed: number;
  readonly audit: Audit | null = null;
  #random!: Random;
  #state!: S;
  #outcome: Outcome | null = null;
  #events: readonly E[] = NOTHING;
  #legal: readonly string[] | null = null;
  #steps: number = 0;
  #length: number = 0;
  readonly #taken: string[] = [];
  /** Set when the rules threw halfway through a step, which leaves the state unfit to go on from. */
  #broken: boolean = false;

  constructor(
    world: World<P, S, O, E>,
    { params, seed = drawSeed(), audit }: RunOptions<NoInfer<P>> = {},
  ) {
    this.world = world;
    this.params = settleParams(world, params);
    this.seed = SEED.read(seed, ["seed"]);
    this.#start();
    if (audit) this.audit = audit === true ? new Audit(Object.keys(this.metrics())) : audit;
    this.#check();
  }

  get state(): S {
    return this.#state;
  }

  /** The steps or actions taken so far. */
  get steps(): number {
    return this.#steps;
  }

  /** The furthest step that `redo` and `seek` can reach. */
  get length(): number {
    return this.#length;
  }

  /** From the first seat's side; `null` while the run can go on. */
  get outcome(): Outcome | null {
    return this.#outcome;
  }

  /** What the latest action caused. */
  get events(): readonly E[] {
    return this.#events;
  }

  /** A game's actions up to the present step. */
  get history(): string[] {
    return this.#taken.slice(0, this.#steps);
  }

  /** The seat whose turn it is. */
  get turn(): number {
    return this.#game.turn(this.#state);
  }

  metrics(): Metrics {
    return this.world.metrics(this.#state);
  }

  picture(): string[] {
    return this.world.picture(this.#state);
  }

  /** The state of the run's generator. */
  fingerprint(): string {
    return this.#random.fingerprint();
  }

  /** Takes one step of a simulation. Returns false, and does nothing, once it has ended. */
  step(): boolean {
    if (this.world.type !== "simulation")
      throw new TypeError(`${this.world.name} is a game: use act()`);
    this.#mend();
    if (this.#outcome !== null) return false;
    this.#advance("");
    this.#length = Math.max(this.#length, this.#steps);
    this.#check();
    return true;
  }

  /** The legal actions of a game; none once it is over. */
  actions(): readonly string[] {
    this.#mend();
    this.#legal ??= this.#outcome === null ? this.#game.actions(this.#state) : NOTHING;
    return this.#legal;
  }

  observe(seat: number = this.turn): O {
    return this.#game.observe(this.#state, seat);
  }

  /** Advice for the seat whose turn it is, from what that seat knows. */
  hint(): Hint | null {
    if (this.#outcome !== null) return null;
    return this.#game.hint(
      this.observe(),
      this.actions(),
      publicParams(this.world.schema, this.params),
    );
  }

  /** What typed words mean now. An action that it returns is legal. */
  read(words: string): Reading {
    if (this.actions().includes(words)) return { action: words };
    if (this.#outcome !== null) return { refusal: "The game is over." };
    const reading = this.#game.read(this.#state, words.trim().replace(/\s+/g, " "));
    if (!("action" in reading) || this.actions().includes(reading.action)) return reading;
    return { refusal: `${quote(reading.action)} is not a legal action now.` };
  }

  /** Takes an action of a game. A refused one changes nothing, the generator included. */
  act(words: string): ActResult<E> {
    const reading = this.read(words);
    if ("refusal" in reading) return { ok: false, reason: reading.refusal };
    if ("question" in reading)
      return { ok: false, reason: `The action is not complete. ${reading.question}` };
    if (this.#length > this.#steps) this.#taken.length = this.#length = this.#steps;
    this.audit?.cut(this.#steps);
    this.#advance(reading.action);
    this.#length = this.#taken.push(reading.action);
    this.#check();
    return { ok: true, events: this.#events };
  }

  /** Goes back one step, if there is one. */
  undo(): boolean {
    if (this.#steps === 0) return false;
    this.seek(this.#steps - 1);
    return true;
  }

  /** Takes again the step that was undone, if there is one. */
  redo(): boolean {
    if (this.#steps === this.#length) return false;
    this.seek(this.#steps + 1);
    return true;
  }

  /** Goes back to the start. The steps can be redone until another action is taken. */
  restart(): void {
    this.seek(0);
  }

  /** Goes to any step from 0 to `length`. */
  seek(step: number): void {
    integer(0, this.#length).read(step, ["the step"]);
    if (step < this.#steps || this.#broken) this.#start();
    while (this.#steps < step) {
      const action = this.#taken[this.#steps];
      const possible =
        this.world.type === "game" ? this.actions().includes(action) : !this.#outcome;
      if (!possible) throw new Divergence(this.#steps + 1);
      this.#advance(action);
    }
    this.#check();
  }

  get #game(): Game<P, S, O, E> {
    if (this.world.type === "game") return this.world;
    throw new TypeError(`${this.world.name} is a simulation: use step()`);
  }

  #start(): void {
    const { world, params } = this;
    this.#random = new Random(this.seed);
    try {
      this.#state = world.start({ params, random: this.#random, kinds: world.kinds });
      this.#outcome = world.outcome(this.#state, 0) ?? null;
    } catch (thrown) {
      throw thrown instanceof InputError ? thrown : new WorldFault(0, thrown);
    }
    this.#steps = 0;
    this.#events = NOTHING;
    this.#legal = null;
    this.#broken = false;
  }

  #advance(action: string): void {
    const { world } = this;
    try {
      if (world.type === "simulation") world.step(this.#state);
      else this.#events = world.act(this.#state, action) ?? NOTHING;
      this.#outcome = world.outcome(this.#state, 0) ?? null;
    } catch (thrown) {
      this.#broken = true;
      throw new WorldFault(this.#steps + 1, thrown);
    }
    this.#steps++;
    this.#legal = null;
  }

  #mend(): void {
    if (this.#broken) this.seek(this.#steps);
  }

  #check(): void {
    if (this.audit === null) return;
    let checksum: number;
    try {
      checksum = this.audit.sum(this.picture(), this.metrics(), this.fingerprint());
    } catch (thrown) {
      throw new WorldFault(this.#steps, thrown);
    }
    this.audit.note(this.#steps, checksum);
  }
}
