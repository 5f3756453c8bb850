const FIRST_BITS = 16;
/** Emptier than this, two keys so seldom want one slot that the processor can bet on it. */
const SLOTS_A_KEY = 8;

/** A hash set of 32-bit keys other than 0, with open addressing. It keeps its memory when cleared. */
export class KeySet {
  #slots: Int32Array = new Int32Array(1 << (FIRST_BITS + 4));
  /** Only the first `2 ** #bits` slots are in use, so a small search stays in the cache. */
  #bits: number = FIRST_BITS;

  /** Empties the set, and makes room for `count` keys or more. */
  clear(count: number = 0): void {
    this.#bits = FIRST_BITS;
    while (!this.hasRoomFor(count)) this.#bits += 2;
    if (this.#slots.length < 1 << this.#bits) this.#slots = new Int32Array(1 << this.#bits);
    else this.#slots.fill(0, 0, 1 << this.#bits);
  }

  get room(): number {
    return (1 << this.#bits) / SLOTS_A_KEY;
  }

  hasRoomFor(count: number): boolean {
    return count * SLOTS_A_KEY <= 1 << this.#bits;
  }

  /** 1 if the key is new, and 0 if it was there. */
  add(key: number): number {
    const slots = this.#slots;
    let slot = Math.imul(key, 0x9e3779b1) >>> (32 - this.#bits);
    let held = slots[slot];
    while (oneIfAny(held) & oneIfAny(held ^ key)) {
      slot = (slot + 1) & ((1 << this.#bits) - 1);
      held = slots[slot];
    }
    slots[slot] = key;
    return oneIfAny(held ^ key);
  }
}

/** 1 if any bit is set, and else 0. Unlike a comparison it is no branch, for the processor to guess wrong. */
export function oneIfAny(bits: number): number {
  return (bits | -bits) >>> 31;
}
