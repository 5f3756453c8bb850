/** The forms in which a user's module may export an agent. */
import type { Agent, AgentMaker, Briefing } from "../engine/agent.ts";
import type { Exports } from "../engine/loader.ts";

/** The documented form is a maker. A class, an agent itself and a bare `choose` are plain enough too. */
export function makerIn(exported: Exports): ((briefing: Briefing) => unknown) | undefined {
  const value = exported.default ?? exported;
  if (typeof value !== "function") return isAgent(value) ? (): Agent => value : undefined;
  if (isAgent(value.prototype) || /^class\b/.test(String(value)))
    return (briefing: Briefing): unknown => Reflect.construct(value, [briefing]);
  return value.length >= 2 ? (): unknown => ({ choose: value }) : (value as AgentMaker);
}

export function isAgent(value: unknown): value is Agent {
  return typeof (value as Partial<Agent> | null | undefined)?.choose === "function";
}
