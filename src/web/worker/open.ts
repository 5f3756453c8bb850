/** Turns a plan into a run at its step. */
import { InputError } from "../../engine/errors.ts";
import type { Param, Params } from "../../engine/params.ts";
import { Run } from "../../engine/run.ts";
import type { World } from "../../engine/world.ts";
import type { Field, Plan, WorldInfo } from "./frames.ts";
import { GameHost } from "./game-host.ts";
import { SimulationHost } from "./simulation-host.ts";
import type { LoadedWorld } from "./sources.ts";

export type Host = GameHost | SimulationHost;

export interface HostOptions {
  readonly audit: boolean;
  /** Hears how far a long job has come, from 0 to 1. */
  readonly onStep: (share: number) => void;
}

export function openHost(world: World, params: Params, plan: Plan, options: HostOptions): Host {
  const run = new Run(world, { params, seed: plan.seed ?? undefined, audit: options.audit });
  if (world.type === "simulation") {
    if (plan.actions.length > 0) throw new InputError(`${world.name} takes no actions`);
    const host = new SimulationHost(run, world, options.onStep);
    host.seek(plan.length);
    host.seek(plan.step);
    return host;
  }
  const host = new GameHost(run, world);
  host.seat(plan.agents);
  plan.actions.forEach((action: string, index: number): void => {
    try {
      host.act(action);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`action ${index + 1}: ${error.message}`);
    }
    options.onStep(index / plan.actions.length);
  });
  // A link that seats an agent does not say which of the actions were its own.
  host.helped = plan.helped ?? (plan.agents.some(Boolean) ? 1 : undefined);
  host.seek(plan.step);
  return host;
}

export function describeWorld({ world, code }: LoadedWorld): WorldInfo {
  const { type, name, title, about, stepLimit } = world;
  const toField = ([key, param]: [string, Param<unknown>]): Field => {
    const { control, help, hidden } = param;
    return { name: key, control, help, hidden, default: param.default };
  };
  const game = world.type === "game" ? world : null;
  return {
    type,
    name,
    title,
    about,
    stepLimit,
    code,
    fields: Object.entries(world.schema).map(toField),
    kinds: Object.keys(world.kinds),
    keys: game?.keys ?? {},
    controls: game?.controls ?? [],
    agents: Object.keys(game?.agents ?? {}),
  };
}
