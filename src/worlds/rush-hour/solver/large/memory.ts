/** A search takes its large arrays from here, and so stays within the caller's limit. */

export class OutOfMemory extends Error {}

export class Memory {
  #free: number;

  constructor(maxBytes: number) {
    this.#free = maxBytes;
  }

  /** An array of zeros. Throws `OutOfMemory` if the limit, or the machine, has no room for it. */
  take(length: number): Int32Array {
    const bytes = length * Int32Array.BYTES_PER_ELEMENT;
    if (bytes > this.#free) throw new OutOfMemory();
    try {
      const array = new Int32Array(length);
      this.#free -= bytes;
      return array;
    } catch (cause) {
      throw new OutOfMemory("the machine has less memory than the limit", { cause });
    }
  }

  /** Hands back an array that is no longer used. */
  release(array: Int32Array): void {
    this.#free += array.byteLength;
  }

  /** A longer copy of an array, which takes its place. */
  grow(array: Int32Array, length: number): Int32Array {
    const longer = this.take(length);
    longer.set(array);
    this.release(array);
    return longer;
  }
}
