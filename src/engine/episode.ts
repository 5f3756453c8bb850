/** Seats agents at a run and lets them play. */
import type { Agent, AgentMaker } from "./agent.ts";
import { messageOf } from "./errors.ts";
import { publicParams } from "./params.ts";
import { Random } from "./random.ts";
import type { Run } from "./run.ts";
import { quote } from "./text.ts";

/** An agent threw, hung or answered nonsense. That is an error of the episode, never a plain loss. */
export class AgentFault extends Error {
  override readonly name: string = "AgentFault";
}

/** Starts an agent for a seat. Its generator is apart from the world's, so all agents meet the same world on one seed. */
export function seatAgent(run: Run, make: AgentMaker, seat: number): Agent {
  const agentSeed = new Random(run.seed, seat + 1).int(2 ** 31);
  const params = publicParams(run.world.schema, run.params);
  try {
    return make({ params, seat, agentSeed, random: new Random(agentSeed) });
  } catch (thrown) {
    return blame(thrown);
  }
}

/**
 * Has the agent take the present turn, and returns the events. It returns a promise only if the agent
 * does, since waiting costs more than a whole turn of a quick one.
 */
export function takeTurn(run: Run, agent: Agent): readonly unknown[] | Promise<readonly unknown[]> {
  const observation = run.observe();
  const actions = run.actions();
  let answer: string | Promise<string>;
  try {
    answer = agent.choose(observation, actions);
  } catch (thrown) {
    return blame(thrown);
  }
  if (!(answer instanceof Promise)) return obey(run, answer);
  return answer.then((action: string): readonly unknown[] => obey(run, action), blame);
}

export interface EpisodeOptions {
  /** Stops once the run has this many steps. The world's own limit by default. */
  readonly stepLimit?: number;
  /** Called after each action. */
  readonly onStep?: (events: readonly unknown[]) => void;
}

/** Plays the run to its end or to the step limit, with `makers[n]` in seat `n`. Throws an `AgentFault` for an agent's failure. */
export async function playEpisode(
  run: Run,
  makers: readonly AgentMaker[],
  { stepLimit = run.world.stepLimit, onStep }: EpisodeOptions = {},
): Promise<void> {
  const agents = makers.map((make: AgentMaker, seat: number): Agent => seatAgent(run, make, seat));
  while (run.outcome === null && run.steps < stepLimit) {
    const turn = takeTurn(run, agents[run.turn]);
    const events = turn instanceof Promise ? await turn : turn;
    onStep?.(events);
  }
  for (let seat = 0; seat < agents.length; seat++) {
    const parting = dismissAgent(run, agents[seat], seat);
    if (parting) await parting;
  }
}

/** Tells an agent how its episode went. It returns a promise if the agent does, to save its work perhaps. */
export function dismissAgent(run: Run, agent: Agent, seat: number): Promise<unknown> | null {
  try {
    const parting = agent.end?.(run.world.outcome(run.state, seat), run.metrics());
    return parting instanceof Promise ? parting.catch(blame) : null;
  } catch (thrown) {
    return blame(thrown);
  }
}

function obey(run: Run, answer: unknown): readonly unknown[] {
  if (typeof answer !== "string") {
    throw new AgentFault(`the agent answered ${quote(answer)}, which is not an action`);
  }
  const result = run.act(answer);
  if (result.ok) return result.events;
  throw new AgentFault(`the agent answered ${quote(answer)}: ${result.reason}`);
}

function blame(thrown: unknown): never {
  if (thrown instanceof AgentFault) throw thrown;
  throw new AgentFault(`the agent threw: ${messageOf(thrown)}`, { cause: thrown });
}
