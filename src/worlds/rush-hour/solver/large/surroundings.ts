/** What one level's lemmas say of a state, and of the states one move from it. */
import type { Finder } from "./box-index.ts";
import type { Lemmas } from "./lemmas.ts";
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
  readonly lemmas: Lemmas;
  /** For each car, where it can go. */
  readonly options: number[];
  /** The lemmas that hold the state. They may well hold some of its neighbours too. */
  readonly holders: Shortlist = new Shortlist();
  /** For each car, the lemmas that hold the state only after a move of that car. */
  readonly afterMove: Shortlist[];
  /** For each car, the options after which no lemma holds the state. */
  readonly unknown: number[];
  readonly #traffic: Traffic;

  constructor(traffic: Traffic, lemmas: Lemmas) {
    this.lemmas = lemmas;
    this.#traffic = traffic;
    this.options = traffic.positions.map((): number => 0);
    this.unknown = [...this.options];
    this.afterMove = this.options.map((): Shortlist => new Shortlist());
  }

  /** Forgets the last state, and looks around the one that the traffic is in. */
  look(): void {
    this.holders.count = 0;
    for (let car = 0; car < this.options.length; car++) {
      this.options[car] = this.#traffic.options(car);
      this.unknown[car] = this.options[car];
      this.afterMove[car].count = 0;
    }
    this.lemmas.index.scan(this.#traffic.positions, this);
  }

  /** Takes in the newest lemma, which was learnt after a move of `car`. */
  notice(car: number): void {
    const lemma = this.lemmas.count - 1;
    if (this.lemmas.run(lemma, car) & (1 << this.#traffic.positions[car])) this.holds(lemma);
    else this.misses(lemma, car);
  }

  holds(lemma: number): void {
    this.holders.push(lemma);
    for (let car = 0; car < this.unknown.length; car++) {
      this.unknown[car] &= ~this.lemmas.run(lemma, car);
    }
  }

  misses(lemma: number, car: number): void {
    this.afterMove[car].push(lemma);
    this.unknown[car] &= ~this.lemmas.run(lemma, car);
  }
}
