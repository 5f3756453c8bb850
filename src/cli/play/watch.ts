/** A person watches a simulation, or a game that agents play. */
import { plural, quote } from "../../engine/text.ts";
import { carryOut, type Order, orderAfterEnd, ordersLine, QUIT, readOrder } from "./orders.ts";
import { draw } from "./screen.ts";
import type { Sitting } from "./sitting.ts";

export interface WatchOptions {
  readonly auto?: boolean;
  /** Steps a second. */
  readonly speed?: number;
  readonly steps?: number;
}

const FRAMES_A_SECOND = 30;
const USUAL_SPEED = { simulation: 15, game: 1.5 };

export async function watch(sitting: Sitting, options: WatchOptions): Promise<void> {
  const { terminal } = sitting.around;
  const pace = {
    speed: options.speed ?? USUAL_SPEED[sitting.run.world.type],
    limit: options.steps,
  };
  const auto = options.auto || sitting.run.world.type === "game";
  if (auto && !(await runByItself(sitting, pace))) return;
  for (;;) {
    draw(sitting, [...sitting.controls, ordersLine(sitting, false)]);
    if (auto && !terminal.live) return;
    const order = await (sitting.run.outcome === null
      ? goOn(sitting, pace)
      : orderAfterEnd(sitting));
    if (order && !(await carryOut(sitting, order))) return;
  }
}

interface Pace {
  speed: number;
  readonly limit: number | undefined;
}

/** Reads a line, and takes the steps that it asks for or returns the order that it gives. */
async function goOn(sitting: Sitting, pace: Pace): Promise<[Order, string] | undefined> {
  const line = (await sitting.around.terminal.line("> "))?.trim();
  if (line === undefined) return [QUIT, ""];
  const order = readOrder(sitting, line);
  if (order) return order;
  if (/^(run|auto|go)$/i.test(line))
    return (await runByItself(sitting, pace)) ? undefined : [QUIT, ""];
  if (/^\d*$/.test(line)) await takeSteps(sitting, Number(line || 1));
  else sitting.news.push(`${quote(line)} is not a command: press Enter for a step, or type help.`);
  return undefined;
}

async function takeSteps(
  sitting: Sitting,
  count: number,
  untilMs: number = Number.POSITIVE_INFINITY,
): Promise<void> {
  for (let taken = 0; taken < count && sitting.run.outcome === null; taken++) {
    await sitting.advance();
    if (performance.now() > untilMs) return;
  }
}

/** Goes on until the end, the step limit or a key. Returns false if the person has left. */
async function runByItself(sitting: Sitting, pace: Pace): Promise<boolean> {
  const { run } = sitting;
  const usual = pace.limit ?? run.world.stepLimit;
  // Asked to go on from the limit, it goes as far again.
  const limit = run.steps < usual ? usual : run.steps + usual;
  while (run.outcome === null && run.steps < limit) {
    const frameMs = 1000 / Math.min(pace.speed, FRAMES_A_SECOND);
    const started = performance.now();
    draw(sitting, [
      `Running at ${pace.speed} steps a second: + faster, - slower, any other key pauses.`,
    ]);
    const key = await sitting.around.terminal.key(
      Math.max(0, started + frameMs - performance.now()),
    );
    if (key === "+" || key === "=") pace.speed = Math.min(pace.speed * 2, 10_000);
    else if (key === "-") pace.speed = Math.max(pace.speed / 2, 0.1);
    else if (key !== "") return key !== null;
    const count = Math.min(Math.ceil(pace.speed / FRAMES_A_SECOND), limit - run.steps);
    await takeSteps(sitting, count, performance.now() + frameMs);
  }
  if (run.outcome === null)
    sitting.news.push(`Unfinished: stopped at the limit of ${plural(limit, "step")}.`);
  return true;
}
