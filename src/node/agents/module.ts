/** Runs a user's agent module in this process, which must be one that can be killed. */
import type { Agent, AgentMaker, Briefing } from "../../engine/agent.ts";
import { AgentFault } from "../../engine/episode.ts";
import { InputError } from "../../engine/errors.ts";
import { copyOf } from "../../engine/params.ts";
import { isAgent, makerIn } from "../../lab/makers.ts";
import { loadModule } from "../modules.ts";

const FORM = "export default () => ({ choose(observation, actions) { return actions[0]; } })";

export async function loadAgent(path: string): Promise<AgentMaker> {
  const make = makerIn(await loadModule(path));
  if (make === undefined)
    throw new InputError(`${path} exports no agent as its default. The smallest is: ${FORM}`);
  return (briefing: Briefing): Agent => {
    const agent = make({ ...briefing, params: copyOf(briefing.params) });
    if (!isAgent(agent)) throw new AgentFault(`${path} ${whyNoAgent(agent)}`);
    return {
      // The run judges by its own list, which an agent that sorts or pops must not reach.
      choose: (observation: unknown, actions: readonly string[]): string | Promise<string> =>
        agent.choose(observation, actions.slice()),
      end: agent.end?.bind(agent),
    };
  };
}

function whyNoAgent(made: unknown): string {
  if (!(made instanceof Promise))
    return `made no object with a choose method. The smallest agent is: ${FORM}`;
  made.catch((): void => {});
  return "made a promise, not an agent: do what needs await at the top of the file, or in choose";
}
