/** Logs what a student's class decides, so that the grader can replay it. */
import type { Kind } from "../../engine/world.ts";
import type { Decisions } from "./protocol.ts";

type Decider = Record<string, (...args: unknown[]) => unknown>;

/** A subclass to run in place of `plain`, and the log that its method's answers will be added to. */
export function logAnswers(plain: Kind, method: string): { kind: Kind; decisions: Decisions } {
  const distinct: unknown[] = [];
  const order: number[] = [];
  const indexes = new Map<string, number>();
  let depth = 0;

  function log(answer: unknown): void {
    const text = JSON.stringify(answer) ?? "null";
    order.push(indexes.get(text) ?? distinct.length);
    if (order.at(-1) === distinct.length) indexes.set(text, distinct.push(JSON.parse(text)) - 1);
  }

  // Each object is watched, and not the class, since a method may also be written as a field.
  class Logged extends (plain as new (...args: unknown[]) => Decider) {
    constructor(...args: unknown[]) {
      super(...args);
      const decide = this[method];
      if (typeof decide !== "function") return;
      this[method] = (...given: unknown[]): unknown => {
        depth++;
        try {
          const answer = decide.apply(this, given);
          // What the method answers to itself is no decision.
          if (depth === 1) log(answer);
          return answer;
        } finally {
          depth--;
        }
      };
    }
  }
  Reflect.defineProperty(Logged, "name", { value: plain.name });
  return { kind: Logged, decisions: { distinct, order } };
}
