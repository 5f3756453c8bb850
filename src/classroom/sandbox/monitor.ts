/** Watches the student's code from inside the sandbox: its calls, its prints and its loops. */
import type { Place } from "../../space/plane.ts";
import type { Activity } from "../trial.ts";

const MAX_CALLS = 60;
const MAX_PRINTED = 2000;
/** No small case needs nearly so many rounds in one step, and they take only a moment. */
const MAX_ROUNDS = 100_000;

type Method = (this: object, ...args: unknown[]) => unknown;

/** The time for a request ran out. */
export class Overtime extends Error {}

export class Monitor {
  readonly #now: () => number;
  readonly #limitMs: number;
  #deadline: number = 0;
  #tracing: boolean = false;
  #rounds: number = 0;
  #calls: string[] = [];
  #caller: object | null = null;
  #inCall: boolean = false;
  #prints: string = "";

  constructor(now: () => number, limitMs: number) {
    this.#now = now;
    this.#limitMs = limitMs;
  }

  /** Starts the clock for a request. */
  begin(): void {
    this.#deadline = this.#now() + this.#limitMs;
    this.#tracing = false;
  }

  /** From now to the end of the request, calls are logged and each step's loops are counted. */
  trace(): void {
    this.take();
    this.#tracing = true;
  }

  /** What has happened since this was last asked. */
  take(): Activity {
    const activity = { calls: this.#calls, prints: this.#prints };
    this.#calls = [];
    this.#caller = null;
    this.#prints = "";
    this.#rounds = 0;
    return activity;
  }

  /**
   * Called in every round of every loop. Stopping a loop from inside names its line and needs no new
   * process. Once it has thrown it throws every time, so catching the error does not help.
   */
  readonly guard = (): void => {
    if (this.#tracing && this.#rounds >= MAX_ROUNDS)
      throw new Error(
        `this loop seems endless: it was stopped after ${MAX_ROUNDS} rounds in one step`,
      );
    if (this.#rounds % 256 === 255 && this.#now() > this.#deadline)
      throw new Overtime(`this loop was still running after ${this.#limitMs / 1000} s`);
    this.#rounds++;
  };

  /** Takes the place of `console.log`. */
  readonly print = (...values: unknown[]): void => {
    if (this.#prints.length < MAX_PRINTED) this.write(`${values.map(printed).join(" ")}\n`);
  };

  readonly write = (text: unknown): void => {
    if (this.#prints.length >= MAX_PRINTED) return;
    this.#prints = (this.#prints + text).slice(0, MAX_PRINTED);
    if (this.#prints.length === MAX_PRINTED) this.#prints += "\n(and more)\n";
  };

  /** Logs the calls of a method, but not those that the logged methods make of each other. */
  watch(prototype: Record<string, Method>, name: string): void {
    const method = prototype[name];
    const monitor = this;
    prototype[name] = function (this: object, ...args: unknown[]): unknown {
      if (!monitor.#tracing || monitor.#inCall || monitor.#calls.length > MAX_CALLS)
        return method.apply(this, args);
      return monitor.#log(this, name, args, method);
    };
  }

  #log(caller: object, name: string, args: unknown[], method: Method): unknown {
    if (caller !== this.#caller) this.#calls.push(`${shown(caller)}:`);
    this.#caller = caller;
    const at = this.#calls.push(`  ${name}(${args.map(shown).join(", ").slice(0, 200)})`) - 1;
    this.#inCall = true;
    try {
      const result = method.apply(caller, args);
      if (result !== undefined) this.#calls[at] += ` → ${shown(result)}`;
      return result;
    } catch (thrown) {
      this.#calls[at] += " threw";
      throw thrown;
    } finally {
      this.#inCall = false;
      if (this.#calls.length > MAX_CALLS) this.#calls.push("(and more)");
    }
  }
}

/** A value in a call, in a few characters: a point or a vector is just its two numbers. */
function shown(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (typeof value !== "object" || value === null) return String(value);
  const { x, y, position } = value as Place & { position?: Place };
  const name = value.constructor?.name;
  if (position) return `${name} at (${position.x}, ${position.y})`;
  return typeof x === "number" ? `${x}, ${y}` : `${name}`;
}

function printed(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  try {
    const isPlain = Array.isArray(value) || value.toString === Object.prototype.toString;
    return isPlain ? JSON.stringify(value) : String(value);
  } catch {
    // An organism holds its environment, which holds the organism.
    return shown(value);
  }
}
