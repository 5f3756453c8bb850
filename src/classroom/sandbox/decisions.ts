/** Logs what a student's class decides, so that the grader can replay it. */
import type { Kind } from "../../engine/world.ts";
import type { Decisions } from "./protocol.ts";

type Decider = Record<string, (...args: unknown[]) => unknown>;

/** A tree of the answers so far. Each is the way from the root to a branch that has its index. */
interface Branch {
  readonly next: Map<unknown, Branch>;
  index?: number;
}

/** A subclass to run in place of `plain`, and the log that its method's answers will be added to. */
export function logAnswers(plain: Kind, method: string): { kind: Kind; decisions: Decisions } {
  const distinct: unknown[] = [];
  const order: number[] = [];
  const root: Branch = { next: new Map() };
  let depth = 0;

  function log(answer: unknown): void {
    const known = branchFor(answer, root);
    known.index ??= distinct.push(JSON.parse(JSON.stringify(answer) ?? "null")) - 1;
    order.push(known.index);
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

/** Most answers are a few words, and following those is much quicker than writing each as JSON. */
function branchFor(answer: unknown, root: Branch): Branch {
  const isWords =
    Array.isArray(answer) && answer.every((item: unknown): boolean => typeof item === "string");
  let branch = root;
  for (const key of isWords ? answer : [null, JSON.stringify(answer)]) {
    if (!branch.next.has(key)) branch.next.set(key, { next: new Map() });
    branch = branch.next.get(key) as Branch;
  }
  return branch;
}
