/** Turns the few members that an author must write into a whole world. */
import { randomAgent } from "./agent.ts";
import { type DisplayOptions, type Line, linesOfRaster, rowsOf } from "./drawing.ts";
import { InputError } from "./errors.ts";
import { guarded } from "./guard.ts";
import type { Params, Schema } from "./params.ts";
import { checkSpec } from "./spec.ts";
import { listOf, matchName, plural, quote } from "./text.ts";
import type { Facts, Game, Metrics, Reading, Rules, Simulation, World } from "./world.ts";

type Spec<Whole, Needed extends keyof Whole> = Pick<Whole, Needed> &
  Partial<Omit<Whole, Needed | "type">>;

export type SimulationSpec<P extends Params, S> = Spec<
  Simulation<P, S>,
  "name" | "start" | "step" | "raster"
>;

export type GameSpec<P extends Params, S, O, E> = Spec<
  Game<P, S, O, E>,
  "name" | "start" | "actions" | "act" | "outcome" | "picture"
>;

/** Makes a simulation. Its text picture, its colours and its legend all come from `raster`. */
export function simulation<P extends Params, S>(given: SimulationSpec<P, S>): Simulation<P, S> {
  const spec = guarded(checkSpec(given, "simulation", ["start", "step", "raster"]));
  return {
    ...commonDefaults(spec),
    agentParam: null,
    outcome: (): null => null,
    picture: (state: S): string[] => rowsOf(spec.raster(state)),
    display: (state: S, { fancy = false }: DisplayOptions): Line[] =>
      linesOfRaster(spec.raster(state), fancy),
    inspect(state: S, x: number, y: number): Facts {
      const { width, cells, palette } = spec.raster(state);
      return [["Here", palette[cells[y * width + x]].label]];
    },
    ...spec,
    type: "simulation",
  };
}

/** Makes a game. Unless it says otherwise it has one seat, which observes the picture, and its events are sentences. */
export function game<P extends Params, S, O = { rows: string[] }, E = string>(
  given: GameSpec<P, S, O, E>,
): Game<P, S, O, E> {
  const spec = guarded(checkSpec(given, "game", ["start", "actions", "act", "outcome", "picture"]));
  return {
    ...commonDefaults(spec),
    controls: ["Type an action and press Enter."],
    keys: {},
    scenarios: null,
    seats: (): string[] => ["player"],
    turn: (): number => 0,
    display: (state: S): Line[] => spec.picture(state).map((row: string): Line => [row]),
    read: (state: S, words: string): Reading => readAmong(spec.actions(state), words),
    observe: (state: S): O => ({ rows: [...spec.picture(state)] }) as O,
    reveal: (): null => null,
    describe: String,
    hint: (): null => null,
    review: (): Metrics => ({}),
    ...spec,
    agents: { random: randomAgent, ...spec.agents },
    type: "game",
  };
}

/** Checks that a module's default export is a world. */
export function asWorld(value: unknown, source: string): World {
  const type = (value as Partial<World> | null | undefined)?.type;
  if (type === "simulation" || type === "game") return value as World;
  throw new InputError(
    `${source} is not a world: it must end with \`export default simulation({ ... })\` or \`export default game({ ... })\``,
  );
}

type CommonDefaults<P extends Params, S> = Omit<
  Rules<P, S>,
  "name" | "start" | "outcome" | "picture" | "display"
>;

function commonDefaults<P extends Params, S>(
  spec: Spec<Rules<P, S>, "name">,
): CommonDefaults<P, S> {
  return {
    title: spec.name[0].toUpperCase() + spec.name.slice(1).replaceAll("-", " "),
    about: [],
    schema: {} as Schema<P>,
    stepLimit: 1000,
    kinds: {},
    bases: [],
    settle: (params: P): P => params,
    metrics: (): Metrics => ({}),
    status: (state: S, steps: number): string =>
      [plural(steps, "step"), ...describeMetrics(spec.metrics?.(state) ?? {})].join(", "),
  };
}

/** Each metric as "name value", with fractions kept short. */
function describeMetrics(metrics: Metrics): string[] {
  return Object.keys(metrics).map(
    (name: string): string => `${name} ${Math.round(metrics[name] * 1000) / 1000}`,
  );
}

function readAmong(actions: readonly string[], words: string): Reading {
  const choices = actions.length > 12 ? [...actions.slice(0, 12), "another"] : actions;
  if (words === "") return { question: `Your move (${listOf(choices, "or")})?` };
  const action = matchName(actions, words);
  if (action !== undefined) return { action };
  return { refusal: `${quote(words)} is not a legal action: choose ${listOf(choices, "or")}.` };
}
