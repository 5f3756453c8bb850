/**
 * Keeps two sweeps from writing one file. A killed sweep leaves its lock behind, perhaps on another
 * machine, so the holder shows that it lives by rewriting the lock, and a still one is taken over.
 */
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { InputError } from "../../engine/errors.ts";
import { withFile } from "../files.ts";

export const LOCK_SUFFIX = ".lock";
const BEAT_MS = 250;
const STILL_MS = 5000;
const POLL_MS = 50;

export class Lock {
  readonly #target: string;
  readonly #path: string;
  readonly #owner: string = `${process.pid} ${hostname()} ${randomUUID()}`;
  #beats: number = 0;
  #timer: NodeJS.Timeout | undefined;

  static async take(target: string): Promise<Lock> {
    const lock = new Lock(target);
    if (!withFile(target, (): boolean => lock.#create())) {
      await lock.#outwait();
      withFile(target, (): void => lock.#write("w"));
    }
    lock.#timer = setInterval((): void => lock.#beat(), BEAT_MS).unref();
    return lock;
  }

  private constructor(target: string) {
    this.#target = target;
    this.#path = target + LOCK_SUFFIX;
  }

  /** Call it before each write: a sweep that was suspended may have lost its lock. */
  check(): void {
    if (!this.#held) throw new InputError(`${this.#target}: another sweep has taken it over`);
  }

  release(): void {
    clearInterval(this.#timer);
    if (this.#held) rmSync(this.#path, { force: true });
  }

  get #held(): boolean {
    return this.#read().startsWith(this.#owner);
  }

  #create(): boolean {
    try {
      this.#write("wx");
      return true;
    } catch (error) {
      if (existsSync(this.#path)) return false;
      throw error;
    }
  }

  async #outwait(): Promise<void> {
    const first = this.#read();
    const [pid, host] = first.split(" ");
    for (let waited = 0; waited < STILL_MS; waited += POLL_MS) {
      if (host === hostname() && !isAlive(Number(pid))) return;
      await pause(POLL_MS);
      const now = this.#read();
      if (now === "" && !existsSync(this.#path)) return;
      if (now === first) continue;
      const [holder, machine] = now.split(" ");
      throw new InputError(
        `${this.#target}: another sweep is writing it (process ${holder} on ${machine})`,
      );
    }
  }

  #beat(): void {
    try {
      if (this.#held) this.#write("r+");
    } catch {
      // A disk that is full or gone is reported by the next write of rows.
    }
  }

  #write(flag: string): void {
    writeFileSync(this.#path, `${this.#owner} ${this.#beats++}\n`, { flag });
  }

  #read(): string {
    try {
      return readFileSync(this.#path, "utf8");
    } catch {
      return "";
    }
  }
}

function isAlive(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
