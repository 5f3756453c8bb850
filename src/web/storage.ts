/** What the app keeps in the browser. Each entry carries a version, so that a later release can read it. */

export class Stored<T> {
  readonly #key: string;
  readonly #version: number;

  /** Raise `version` when the form of the value changes, and give `read` an `upgrade`. */
  constructor(name: string, version: number) {
    this.#key = `gridlings/${name}`;
    this.#version = version;
  }

  /** `undefined` if nothing readable is kept. */
  read(upgrade?: (older: unknown, version: number) => T): T | undefined {
    try {
      const { version, value } = JSON.parse(localStorage.getItem(this.#key) ?? "{}");
      if (version === this.#version) return value;
      return version < this.#version ? upgrade?.(value, version) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Returns false if the browser refuses, as it does when storage is full or switched off. */
  write(value: T): boolean {
    try {
      localStorage.setItem(this.#key, JSON.stringify({ version: this.#version, value }));
      return true;
    } catch {
      return false;
    }
  }
}
