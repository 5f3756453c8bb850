/** What `--agent` means to `run` and `play`. */
import type { Option } from "commander";
import { InputError } from "../engine/errors.ts";
import type { Params } from "../engine/params.ts";
import { listOf, plural } from "../engine/text.ts";
import type { World } from "../engine/world.ts";
import type { OpenAgent } from "../node/agents.ts";
import { agentTimeoutOption, repeatable, startupTimeoutOption } from "./options.ts";

export interface SeatOptions {
  readonly agent?: readonly string[];
  readonly agentTimeout?: number;
  readonly startupTimeout?: number;
}

/** An agent for each seat of a game, `null` standing for the person. A simulation has none. */
export type Seats = readonly (OpenAgent | null)[];

/** In `play`, leaves a seat to the person at the keyboard. */
export const PERSON: string = "me";

export function seatOptions(more: string): Option[] {
  const help = `a built-in agent, a module's path or exec:COMMAND; ${more}`;
  return [repeatable("--agent <agent>", help), agentTimeoutOption(), startupTimeoutOption()];
}

/** Opens the agents, and closes them when `use` is done. */
export async function withSeats(
  world: World,
  params: Params,
  { agent = [], agentTimeout, startupTimeout }: SeatOptions,
  use: (agents: Seats) => Promise<void>,
): Promise<void> {
  if (world.type === "simulation") return use([]);
  const seats = world.seats(params);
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
          : await (await import("../node/agents.ts")).openAgent(name, world, options),
      );
    }
    await use(opened);
  } finally {
    for (const each of opened) await each?.close();
  }
}
