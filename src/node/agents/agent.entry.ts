/** The child process that holds a user's agent module for `play` and `run`. */
import type { Agent, Briefing } from "../../engine/agent.ts";
import { Random } from "../../engine/random.ts";
import type { Metrics, Outcome } from "../../engine/world.ts";
import type { Handler } from "../../lab/runner.ts";
import { serve } from "../runner/serve.ts";
import { loadAgent } from "./module.ts";

export type AgentRequest =
  | { readonly type: "load" }
  | ({ readonly type: "start" } & Omit<Briefing, "random">)
  | {
      readonly type: "turn";
      readonly seat: number;
      readonly observation: unknown;
      readonly actions: readonly string[];
    }
  | {
      readonly type: "end";
      readonly seat: number;
      readonly outcome: Outcome | null;
      readonly metrics: Metrics;
    };

serve(async (path: string): Promise<Handler<AgentRequest, unknown>> => {
  const make = await loadAgent(path);
  const seated: Agent[] = [];
  return (request: AgentRequest): unknown => {
    if (request.type === "turn")
      return seated[request.seat].choose(request.observation, request.actions);
    if (request.type === "end") return seated[request.seat].end?.(request.outcome, request.metrics);
    if (request.type === "start") {
      const { params, seat, agentSeed } = request;
      seated[seat] = make({ params, seat, agentSeed, random: new Random(agentSeed) });
    }
    return null;
  };
});
