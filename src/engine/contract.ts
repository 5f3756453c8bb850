/** The test that every world must pass, under seeded random play. It needs no test framework. */
import { messageOf } from "./errors.ts";
import { type Params, publicParams, settleParams } from "./params.ts";
import { Random } from "./random.ts";
import { readRecording, record, replay, writeRecording } from "./recording.ts";
import { Run } from "./run.ts";
import { quote } from "./text.ts";
import type { Game, Simulation, World } from "./world.ts";

export interface CheckOptions<P extends Params = Params, S = unknown> {
  readonly params?: Partial<P>;
  /** How many runs to try. */
  readonly runs?: number;
  /** The most steps in each. */
  readonly steps?: number;
  /** Changes what is hidden in a state of a game, and nothing else. No seat's view may change with it. */
  readonly disguise?: (state: S, random: Random) => void;
}

/** A world broke the contract. The message says which promise, and on which seed and step. */
export class ContractBreach extends Error {
  override readonly name: string = "ContractBreach";
}

const JUNK = ["", " ", "?!", "move -1", "0 0 0 0", "constructor", "x".repeat(500)];

/** Throws a `ContractBreach` at the first promise that the world breaks. */
export function checkWorld<P extends Params, S, O, E>(
  world: World<P, S, O, E>,
  options: CheckOptions<NoInfer<P>, NoInfer<S>> = {},
): void {
  const { runs = 10, steps = 30 } = options;
  const params = settleParams(world, options.params);
  for (let index = 0; index < runs; index++) {
    // Seeds of many digits, so that one is not found in an observation by chance.
    const seed = 731_902_468 + index;
    try {
      checkRun(
        new Run(world as World, { params, seed, audit: true }),
        steps,
        options as CheckOptions,
      );
    } catch (cause) {
      throw new ContractBreach(`${world.name}, seed ${seed}: ${messageOf(cause)}`, { cause });
    }
  }
}

function checkRun(run: Run, limit: number, { disguise }: CheckOptions): void {
  const random = new Random(run.seed, 99);
  const snapshots: string[] = [];
  const names = Object.keys(run.metrics());
  for (;;) {
    snapshots.push(snapshot(run));
    checkLooking(run, names);
    ensure(
      run,
      snapshot(run) === snapshots[run.steps],
      "looking at a run, or a refused action, changed it",
    );
    if (run.outcome !== null || run.steps === limit) break;
    if (run.world.type === "simulation") run.step();
    else checkAction(run, run.world, random.pick(run.actions()));
  }
  checkRepeating(run, snapshots, random);
  if (disguise) checkSecrecy(run, disguise, random);
}

/** Everything that can be seen of a run. */
function snapshot(run: Run): string {
  return JSON.stringify([run.metrics(), run.outcome, seen(run), run.fingerprint()]);
}

/** What those who take part can see. */
function seen(run: Run): unknown {
  if (run.world.type === "simulation") return run.picture();
  const views = run.world
    .seats(run.params)
    .map((_: string, seat: number): unknown => run.observe(seat));
  // Asked of the world, since the run remembers its answer.
  return [run.picture(), views, run.outcome === null && run.world.actions(run.state)];
}

function checkLooking(run: Run, metricNames: readonly string[]): void {
  const metrics = run.metrics();
  ensure(run, same(Object.keys(metrics), metricNames), "the metrics must keep their names");
  ensure(run, Object.values(metrics).every(Number.isFinite), "each metric must be a finite number");
  const isRow = (row: unknown): boolean => typeof row === "string" && !/\p{Cc}/u.test(row);
  ensure(run, run.picture().every(isRow), "the picture must be rows of plain text");
  ensure(run, [undefined, "won", "lost", "ended"].includes(run.outcome?.result), "unknown result");
  run.world.display(run.state, { fancy: true, reveal: true });
  run.world.status(run.state, run.steps);
  if (run.world.type === "simulation") checkRaster(run, run.world);
  else checkTurn(run, run.world);
}

function checkRaster(run: Run, world: Simulation): void {
  const { width, height, cells, palette } = world.raster(run.state);
  ensure(run, cells.length === width * height, "the raster must have width × height cells");
  const inked = cells.every((ink: number): boolean => ink < palette.length);
  ensure(run, inked, "each cell of the raster must have an ink in the palette");
  ensure(run, world.raster(run.state).cells !== cells, "each call of raster must give new cells");
  world.inspect(run.state, 0, 0);
}

function checkTurn(run: Run, world: Game): void {
  const actions = run.actions();
  ensure(run, isPlain(world.reveal(run.state)), "reveal must give plain JSON");
  for (const seat of world.seats(run.params).keys()) checkObservation(run, run.observe(seat));
  for (const junk of JUNK) {
    if (!actions.includes(junk)) ensure(run, !run.act(junk).ok, `${quote(junk)} was not refused`);
  }
  if (run.outcome !== null) return;
  ensure(run, actions.length > 0, "a game that is not over must have a legal action");
  ensure(run, new Set(actions).size === actions.length, "a legal action is listed twice");
  const isAction = (action: unknown): boolean =>
    typeof action === "string" && /^\S+( \S+)*$/.test(action);
  ensure(run, actions.every(isAction), "an action must be a short string on one line");
  ensure(run, run.turn in world.seats(run.params), "the turn must be a seat's index");
}

function checkObservation(run: Run, observation: unknown): void {
  ensure(
    run,
    isPlain(observation),
    "an observation must be plain JSON, not the state's own objects",
  );
  const text = JSON.stringify([observation, publicParams(run.world.schema, run.params)]);
  ensure(run, !text.includes(String(run.seed)), "an observation gives away the seed");
  vandalise(observation);
}

/** An agent may do what it likes with its observation. The snapshot then shows if that reached the state. */
function vandalise(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    vandalise(part);
    Reflect.set(value, key, null);
  }
}

function checkAction(run: Run, world: Game, action: string): void {
  const result = run.act(action);
  const events = result.ok ? result.events : null;
  ensure(run, Array.isArray(events) && isPlain(events), "act must give a list of plain events");
  const inWords = (event: unknown): boolean => typeof world.describe(event) === "string";
  ensure(run, run.events.every(inWords), "each event must have its words");
}

function checkRepeating(run: Run, snapshots: readonly string[], random: Random): void {
  const last = run.steps;
  const again = replay(run.world, readRecording(writeRecording(record(run)), "the recording"));
  ensure(run, snapshot(again) === snapshots[last], "a replay must match the run");
  run.undo();
  ensure(run, snapshot(run) === snapshots[run.steps], "undo must restore the step before");
  for (const step of [0, random.between(0, last), last]) {
    run.seek(step);
    ensure(run, snapshot(run) === snapshots[step], "the same seed must give the same run");
  }
}

function checkSecrecy(
  run: Run,
  disguise: (state: unknown, random: Random) => void,
  random: Random,
): void {
  // Backward, so that each seek starts afresh and drops the disguise. The end of a game may show all.
  for (let step = run.steps - 1; step >= 0; step--) {
    run.seek(step);
    const before = JSON.stringify(seen(run));
    disguise(run.state, random);
    ensure(
      run,
      JSON.stringify(seen(run)) === before,
      "what a seat sees gives away something hidden",
    );
  }
}

function isPlain(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return typeof value !== "function";
  const plain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return plain && Object.values(value).every(isPlain);
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function ensure(run: Run, holds: boolean, promise: string): void {
  if (!holds) throw new Error(`at step ${run.steps}, ${promise}`);
}
