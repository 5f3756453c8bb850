/**
 * The states found so far, packed, and a cursor that stands on one of them.
 *
 * A car takes just the bits that its range needs, and holds its distance from the range's low end:
 *
 *     word 0                         word 1
 *     [ ... | car 2 | car 1 | car 0 ] [ ... | car 12 | car 11 ]
 */
import type { Metric } from "../search.ts";
import { highest, lowest } from "./bits.ts";
import type { Layout } from "./layout.ts";
import type { Memory } from "./memory.ts";
import { StateSet } from "./state-set.ts";
import { Traffic } from "./traffic.ts";

// V8 keeps whole numbers of up to 30 bits unboxed on every platform.
const WORD_BITS = 30;

interface Field {
  readonly car: number;
  readonly word: number;
  readonly shift: number;
  /** The field's bits, in place. */
  readonly mask: number;
  readonly low: number;
}

export class StateSpace {
  /** The state under the cursor. At first it is the start, which is state 0. */
  readonly traffic: Traffic;
  readonly #states: StateSet;
  readonly #fields: Field[] = [];
  /** The field that each bit of a key belongs to. */
  readonly #fieldAt: Field[] = [];
  /** The state under the cursor, packed. */
  readonly #key: Int32Array;

  constructor(layout: Layout, metric: Metric, memory: Memory) {
    this.traffic = new Traffic(layout, metric);
    const key = [0];
    for (let car = 0, shift = 0; car < layout.cars; car++) {
      const low = lowest(layout.range[car]);
      const bits = highest(highest(layout.range[car]) - low) + 1;
      if (shift + bits > WORD_BITS) {
        key.push(0);
        shift = 0;
      }
      const field = { car, word: key.length - 1, shift, mask: ((1 << bits) - 1) << shift, low };
      this.#fields.push(field);
      for (let bit = 0; bit < bits; bit++)
        this.#fieldAt[field.word * WORD_BITS + shift + bit] = field;
      key[field.word] |= (layout.start[car] - low) << shift;
      shift += bits;
    }
    this.#key = Int32Array.from(key);
    this.#states = new StateSet(key.length, memory);
    this.#states.add(this.#key);
  }

  get count(): number {
    return this.#states.count;
  }

  /** Moves the cursor. Neighbours in the queue are much alike, so only the cars that differ move. */
  visit(index: number): void {
    const key = this.#key;
    for (let word = 0; word < key.length; word++) {
      const packed = this.#states.words[index * key.length + word];
      for (let changed = packed ^ key[word]; changed !== 0;) {
        const { car, shift, mask, low } = this.#fieldAt[word * WORD_BITS + highest(changed)];
        this.traffic.put(car, low + ((packed & mask) >> shift));
        changed &= ~mask;
      }
      key[word] = packed;
    }
  }

  /** Visits a state and adds its neighbours. Returns how many it has, new or not. */
  expand(index: number): number {
    let neighbours = 0;
    this.visit(index);
    const { traffic } = this;
    for (let car = 0; car < this.#fields.length; car++) {
      const options = traffic.options(car);
      if (options === 0) continue;
      for (let rest = options; rest !== 0; rest &= rest - 1) {
        this.#write(car, lowest(rest));
        this.#states.add(this.#key);
        neighbours++;
      }
      this.#write(car, traffic.positions[car]);
    }
    return neighbours;
  }

  /** The number of the state that has one car elsewhere than the cursor's, or -1. */
  find(car: number, position: number): number {
    this.#write(car, position);
    const index = this.#states.indexOf(this.#key);
    this.#write(car, this.traffic.positions[car]);
    return index;
  }

  #write(car: number, position: number): void {
    const { word, shift, mask, low } = this.#fields[car];
    this.#key[word] = (this.#key[word] & ~mask) | ((position - low) << shift);
  }
}
