/** What one level's lemmas say of a state, and of the states that moves of one toll lead to. */
import type { Finder } from "./box-index.ts";
import type { Lemmas } from "./lemmas.ts";
import { PLAIN, type Tolls } from "./tolls.ts";
import type { Traffic } from "./traffic.ts";

/** Lemmas by number. Emptying it keeps its room, which emptying an array does not. */
export class Shortlist {
  readonly items: number[] = [];
  count: number = 0;

  push(lemma: number): void {
    this.items[this.count++] = lemma;
  }
}

export class Surroundings implements Finder {
  readonly toll: number;
  /** Set by `look`. */
  lemmas!: Lemmas;
  /** For each car, the moves that are looked up. The plain ones' level is asked about every move. */
  readonly options: number[];
  /** For each car, the positions at which some lemma holds the state. */
  readonly known: number[];
  /** The lemmas that hold the state. They may well hold some of its neighbours too. */
  readonly holders: Shortlist = new Shortlist();
  /** For each car, the lemmas that hold the state only after a move of that car. */
  readonly afterMove: Shortlist[];
  /** For each car, the moves that need a lemma of this level. */
  readonly #wanted: number[];
  readonly #traffic: Traffic;
  readonly #tolls: Tolls;

  constructor(traffic: Traffic, tolls: Tolls, toll: number) {
    this.toll = toll;
    this.#traffic = traffic;
    this.#tolls = tolls;
    this.options = traffic.positions.map((): number => 0);
    this.known = [...this.options];
    this.#wanted = [...this.options];
    this.afterMove = this.options.map((): Shortlist => new Shortlist());
  }

  /** Looks around the traffic's state. A move that a `higher` level has a lemma for needs no other. */
  look(lemmas: Lemmas, higher?: Surroundings): void {
    const plain = this.toll === PLAIN;
    let wanted = 0;
    this.lemmas = lemmas;
    this.holders.count = 0;
    for (let car = 0; car < this.options.length; car++) {
      const goals = this.#tolls.goals(car, this.toll) & ~(higher ? higher.known[car] : 0);
      const options = plain || goals !== 0 ? this.#traffic.options(car) : 0;
      this.#wanted[car] = options & goals;
      this.options[car] = plain ? options : options & goals;
      this.known[car] = 0;
      this.afterMove[car].count = 0;
      wanted |= options & goals;
    }
    if (plain || wanted !== 0) lemmas.index.scan(this.#traffic.positions, this);
  }

  /** A car's moves that still lack a lemma. */
  unknown(car: number): number {
    return this.#wanted[car] & ~this.known[car];
  }

  /** Takes in a lemma that holds the state after a move of `car`. */
  notice(lemma: number, car: number): void {
    if (this.lemmas.run(lemma, car) & (1 << this.#traffic.positions[car])) this.holds(lemma);
    else this.misses(lemma, car);
  }

  holds(lemma: number): void {
    this.holders.push(lemma);
    for (let car = 0; car < this.known.length; car++)
      this.known[car] |= this.lemmas.run(lemma, car);
  }

  misses(lemma: number, car: number): void {
    this.afterMove[car].push(lemma);
    this.known[car] |= this.lemmas.run(lemma, car);
  }
}
