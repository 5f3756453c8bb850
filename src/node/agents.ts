import type { Game } from "../engine/world.ts";
import { type AgentOptions, limitsOf, type OpenAgent, sourceOf } from "./agents/naming.ts";

export type { AgentOptions, OpenAgent };

/** What `--agent` names: a built-in player, a user's module, or `exec:COMMAND`. Always close it. */
export async function openAgent(
  name: string,
  game: Game,
  options: AgentOptions = {},
): Promise<OpenAgent> {
  const source = sourceOf(name, game);
  if (source.type === "module")
    return (await import("./agents/remote.ts")).openModule(source.path, limitsOf(options));
  if (source.type === "program")
    return (await import("./agents/program.ts")).openProgram(source.command, limitsOf(options));
  return { make: game.agents[source.name], close: async (): Promise<void> => {} };
}
