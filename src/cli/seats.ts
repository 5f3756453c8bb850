/** What `--agent` means to `run` and `play`. */
import type { Option } from "commander";
import { InputError } from "../engine/errors.ts";
import type { Params } from "../engine/params.ts";
import { listOf, plural } from "../engine/text.ts";
import type { Game, World } from "../engine/world.ts";
import type { OpenAgent } from "../node/agents.ts";
import { agentTimeoutOption, repeatable, startupTimeoutOption } from "./options.ts";

export interface SeatOptions {
  readonly agent?: readonly string[];
  readonly agentTimeout?: number;
  readonly startupTimeout?: number;
}

/** In `play`, leaves a seat to the person at the keyboard. */
export const PERSON: string = "me";

export function seatOptions(more: string): Option[] {
  const help = `a built-in agent, a module's path or exec:COMMAND; ${more}`;
  return [repeatable("--agent <agent>", help), agentTimeoutOption(), startupTimeoutOption()];
}

/** A simulation has no seats: there `--agent` sets the parameter that chooses its inhabitants' behaviour. */
export function paramsWithAgent(world: World, given: Params, { agent = [] }: SeatOptions): Params {
  if (world.type === "game" || agent.length === 0) return given;
  if (world.agentParam === null)
    throw new InputError(`${world.name} is a simulation, which takes no --agent`);
  if (agent.length > 1) throw new InputError(`${world.name} takes only one --agent`);
  return { ...given, [world.agentParam]: agent[0] };
}

/** Opens an agent for each seat, `null` standing for the person, and closes them when `use` is done. */
export async function withSeats(
  game: Game,
  params: Params,
  { agent = [], agentTimeout, startupTimeout }: SeatOptions,
  use: (agents: readonly (OpenAgent | null)[]) => Promise<void>,
): Promise<void> {
  const seats = game.seats(params);
  if (agent.length > seats.length) {
    const count = plural(seats.length, "seat");
    throw new InputError(`${agent.length} agents for ${count}: this game seats ${listOf(seats)}`);
  }
  const opened: (OpenAgent | null)[] = [];
  try {
    for (const seat of seats.keys()) {
      // The last one named takes the seats that are left.
      const name = agent[seat] ?? agent.at(-1) ?? PERSON;
      const options = { timeoutSeconds: agentTimeout, startupSeconds: startupTimeout };
      opened.push(
        name === PERSON
          ? null
          : await (await import("../node/agents.ts")).openAgent(name, game, options),
      );
    }
    await use(opened);
  } finally {
    for (const each of opened) await each?.close();
  }
}
