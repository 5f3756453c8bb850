/** A set of packed states that numbers them in the order of adding, and so is a queue as well. */
import type { Memory } from "./memory.ts";

const FIRST_CAPACITY = 256;

export class StateSet {
  count: number = 0;
  /** The states, end to end, `width` words each. */
  words: Int32Array;
  readonly #width: number;
  readonly #memory: Memory;
  /** An open-addressed table, at most half full. A slot holds a state's number plus one, or 0. */
  #slots: Int32Array;

  constructor(width: number, memory: Memory) {
    this.#width = width;
    this.#memory = memory;
    this.words = memory.take(Int32Array, FIRST_CAPACITY * width);
    this.#slots = memory.take(Int32Array, 2 * FIRST_CAPACITY);
  }

  /** A state's number, or -1. */
  indexOf(key: Int32Array): number {
    return this.#slots[this.#slotOf(key)] - 1;
  }

  /** Adds a state unless it is there already. */
  add(key: Int32Array): void {
    const slot = this.#slotOf(key);
    if (this.#slots[slot] !== 0) return;
    const width = this.#width;
    for (let word = 0; word < width; word++) this.words[this.count * width + word] = key[word];
    this.#slots[slot] = ++this.count;
    if (2 * this.count === this.#slots.length) this.#grow();
  }

  /** The slot that holds a state, or the empty one where it belongs. */
  #slotOf(key: Int32Array): number {
    const { words } = this;
    const slots = this.#slots;
    const width = this.#width;
    const last = slots.length - 1;
    for (let slot = hash(key, 0, width) & last; ; slot = (slot + 1) & last) {
      if (slots[slot] === 0) return slot;
      const at = (slots[slot] - 1) * width;
      let word = 0;
      while (word < width && words[at + word] === key[word]) word++;
      if (word === width) return slot;
    }
  }

  #grow(): void {
    const width = this.#width;
    this.words = this.#memory.fit(this.words, 2 * this.words.length);
    const slots = this.#memory.take(Int32Array, 2 * this.#slots.length);
    const last = slots.length - 1;
    for (let index = 0; index < this.count; index++) {
      let slot = hash(this.words, index * width, width) & last;
      while (slots[slot] !== 0) slot = (slot + 1) & last;
      slots[slot] = index + 1;
    }
    this.#memory.release(this.#slots);
    this.#slots = slots;
  }
}

function hash(words: Int32Array, at: number, width: number): number {
  let mixed = 0;
  for (let word = 0; word < width; word++) {
    mixed = Math.imul(mixed ^ words[at + word], 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  mixed = Math.imul(mixed, 0x85ebca6b);
  return mixed ^ (mixed >>> 16);
}
