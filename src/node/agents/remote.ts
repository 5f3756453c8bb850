/** A user's agent module in a child process, asked one decision at a time. */
import type { Agent, Briefing } from "../../engine/agent.ts";
import { AgentFault } from "../../engine/episode.ts";
import { InputError } from "../../engine/errors.ts";
import type { Metrics, Outcome } from "../../engine/world.ts";
import type { Fault } from "../../lab/runner.ts";
import { builtFile } from "../package.ts";
import { stayAwake } from "../runner/awake.ts";
import { ProcessRunner } from "../runner/runner.ts";
import type { AgentRequest } from "./agent.entry.ts";
import type { AgentLimits, OpenAgent } from "./naming.ts";
import { showPrints } from "./prints.ts";

export async function openModule(path: string, limits: AgentLimits): Promise<OpenAgent> {
  const runner = new ProcessRunner<AgentRequest, string>({
    entry: builtFile("agent.js"),
    setup: path,
    oneLife: true,
    startupMs: limits.startupMs,
    onOutput: showPrints,
  });
  const loaded = await runner.ask({ type: "load" }, { limitMs: limits.startupMs });
  if (!loaded.ok) throw new InputError(describeLoading(path, loaded.fault));

  const ask = async (request: AgentRequest): Promise<string> => {
    stayAwake();
    const answer = await runner.ask(request, { limitMs: limits.decisionMs });
    if (answer.ok) return answer.reply;
    const { kind, message } = answer.fault;
    throw new AgentFault(
      `the agent ${kind === "threw" || kind === "input" ? "threw: " : ""}${message}`,
    );
  };
  // Nobody waits for `start` and `end`, so their faults come out at the next turn or at closing.
  const endings: Promise<unknown>[] = [];
  const make = ({ params, seat, agentSeed }: Briefing): Agent => {
    const started = quietly(ask({ type: "start", params, seat, agentSeed }));
    return {
      async choose(observation: unknown, actions: readonly string[]): Promise<string> {
        await started;
        return ask({ type: "turn", seat, observation, actions });
      },
      end(outcome: Outcome | null, metrics: Metrics): void {
        endings.push(quietly(ask({ type: "end", seat, outcome, metrics })));
      },
    };
  };
  const close = async (): Promise<void> => {
    await Promise.all(endings).finally((): Promise<void> => runner.close());
  };
  return { make, close };
}

/** Why a user's code could not be loaded. An `InputError` names its own file and line. */
export function describeLoading(what: string, { kind, message }: Fault): string {
  if (kind === "input" || kind === "threw") return message;
  const advice = kind === "timeout" ? " (--startup-timeout allows more)" : "";
  return `${what} ${message} while loading${advice}`;
}

function quietly<T>(promise: Promise<T>): Promise<T> {
  promise.catch((): void => {});
  return promise;
}
