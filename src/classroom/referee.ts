/**
 * Runs that are judged by their result. Here the world runs in the grader and the student's code only
 * decides, so it can neither see what is hidden nor report a result that it did not earn.
 */
import type { Agent, Briefing } from "../engine/agent.ts";
import { AgentFault, playEpisode } from "../engine/episode.ts";
import { messageOf, WorldFault } from "../engine/errors.ts";
import { withKinds } from "../engine/kinds.ts";
import type { Kind } from "../engine/world.ts";
import type { Assignment } from "./assignment.ts";
import type { Ending } from "./examiner.ts";
import type { SandboxClient } from "./sandbox/client.ts";
import type { Decisions, Request } from "./sandbox/protocol.ts";
import { advance, type Case, frameOf, type Mishap, startCase } from "./trial.ts";

export async function playAgent(
  { world, facts }: Assignment,
  each: Case,
  sandbox: SandboxClient,
): Promise<Ending> {
  const run = startCase(world, each);
  let [prints, mishap]: [string, Mishap | null] = ["", null];
  const ask = async (request: Request): Promise<string> => {
    const reply = await sandbox.ask<string>(request);
    ({ prints, mishap } = reply);
    if (mishap) throw new AgentFault(mishap.text);
    return reply.value as string;
  };
  const make = ({ random: _, ...briefing }: Briefing): Agent => ({
    async choose(observation: unknown, actions: readonly string[]): Promise<string> {
      if (run.steps === 0) await ask({ type: "start", briefing });
      return ask({ type: "choose", observation, actions });
    },
  });
  try {
    await playEpisode(run, [make], { stepLimit: each.steps });
    const ending = { step: run.steps, frame: frameOf(run, facts), mishap, calls: [], prints };
    await ask({ type: "end", outcome: run.outcome, metrics: run.metrics() });
    return ending;
  } catch (error) {
    if (!(error instanceof AgentFault)) throw error;
    return { step: run.steps + 1, frame: null, mishap: mishap ?? plain(error), calls: [], prints };
  }
}

/** The student's class runs the case in the sandbox, and a stand-in gives the same answers here. */
export async function replayDecisions(
  { world, classes, facts, decision }: Assignment,
  subject: string,
  each: Case,
  sandbox: SandboxClient,
): Promise<Ending> {
  const method = decision as string;
  const request = { type: "decide", subject, case: each, method } as const;
  const { value, mishap, prints } = await sandbox.ask<Decisions>(request);
  const stopped = { step: 0, frame: null, mishap, calls: [], prints };
  if (value === null) return stopped;
  const standIn = repeating(classes[subject], method, value);
  const run = startCase(withKinds(world, { [subject]: standIn }), each);
  try {
    while (advance(run, each));
  } catch (error) {
    if (!(error instanceof WorldFault)) throw error;
    return { ...stopped, step: error.step, mishap: plain(error.cause) };
  }
  return { ...stopped, step: run.steps, frame: frameOf(run, facts) };
}

function repeating(base: Kind, method: string, decisions: Decisions): Kind {
  let next = 0;
  return class extends (base as Kind<object>) {
    [method](): unknown {
      return decisions.distinct[decisions.order[next++]];
    }
  };
}

function plain(error: unknown): Mishap {
  return { line: null, text: messageOf(error), costly: false };
}
