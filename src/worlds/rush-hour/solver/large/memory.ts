/** A search takes its large arrays from here, and so stays within the caller's limit. */

export class OutOfMemory extends Error {}

type Words = Int32Array | Uint16Array;

interface Maker<T extends Words> {
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): T;
}

export class Memory {
  #free: number;

  constructor(maxBytes: number) {
    this.#free = maxBytes;
  }

  /** An array of zeros. Throws `OutOfMemory` if the limit, or the machine, has no room for it. */
  take<T extends Words>(Type: Maker<T>, length: number): T {
    const bytes = length * Type.BYTES_PER_ELEMENT;
    if (bytes > this.#free) throw new OutOfMemory();
    this.#free -= bytes;
    try {
      return new Type(length);
    } catch (cause) {
      throw new OutOfMemory("the machine has less memory than the limit", { cause });
    }
  }

  /** Hands back an array that is no longer used. */
  release(array: Words): void {
    this.#free += array.byteLength;
  }

  /** The array itself if it has `length` elements, or else a copy with room to spare in its place. */
  fit<T extends Words>(array: T, length: number): T {
    if (length <= array.length) return array;
    const longer = this.take(array.constructor as Maker<T>, Math.max(length, 2 * array.length));
    longer.set(array);
    this.release(array);
    return longer;
  }
}
