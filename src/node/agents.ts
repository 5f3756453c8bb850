import type { AgentMaker } from "../engine/agent.ts";
import { InputError } from "../engine/errors.ts";
import { listOf, matchName, quote } from "../engine/text.ts";
import type { Game } from "../engine/world.ts";

export interface OpenAgent {
  readonly make: AgentMaker;
  /** Ends any process behind the agent. */
  close(): Promise<void>;
}

export interface AgentOptions {
  /** The limit on one decision of a user's agent. */
  readonly timeoutSeconds?: number;
}

/** What `--agent` names. */
export async function openAgent(
  name: string,
  game: Game,
  _options: AgentOptions = {},
): Promise<OpenAgent> {
  const names = Object.keys(game.agents);
  const builtIn = matchName(names, name);
  if (builtIn === undefined)
    throw new InputError(`unknown agent ${quote(name)}: choose ${listOf(names, "or")}`);
  return { make: game.agents[builtIn], close: async (): Promise<void> => {} };
}
