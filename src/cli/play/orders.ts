/** What a person can ask for at any prompt, in any world. */
import { closeSync, existsSync, writeFileSync } from "node:fs";
import { InputError } from "../../engine/errors.ts";
import { type Params, settleParams } from "../../engine/params.ts";
import { record, writeRecording } from "../../engine/recording.ts";
import { Run } from "../../engine/run.ts";
import { createFile } from "../../node/files.ts";
import { drawHelp } from "./screen.ts";
import type { Sitting } from "./sitting.ts";

export interface Order {
  readonly name: string;
  /** Its key where single keys are read. */
  readonly key: string;
  readonly summary: string;
  /** Returns what to tell the person. */
  obey(sitting: Sitting, argument: string): readonly string[] | Promise<readonly string[]>;
}

const MAX_LINES_AFTER_END = 10;

export const QUIT: Order = { name: "quit", key: "Q", summary: "leave", obey: (): string[] => [] };

const HINT: Order = {
  name: "hint",
  key: "h",
  summary: "get advice, and the reasons for it",
  obey: hint,
};

const ORDERS: readonly Order[] = [
  { name: "help", key: "?", summary: "show this page", obey: help },
  HINT,
  { name: "undo", key: "u", summary: "go back a step", obey: undo },
  { name: "redo", key: "U", summary: "take the undone step again", obey: redo },
  { name: "restart", key: "r", summary: "go back to the start of this one", obey: restart },
  // Not N and S, which people press for north and south.
  { name: "new", key: "G", summary: "start another", obey: startAnother },
  { name: "save", key: "V", summary: "write a recording; save FILE chooses its name", obey: save },
  QUIT,
];

/** Carries out an order, and returns false if it was to leave. */
export async function carryOut(
  sitting: Sitting,
  [order, argument]: [Order, string],
): Promise<boolean> {
  sitting.news.push(...(await order.obey(sitting, argument)));
  return order !== QUIT;
}

export function ordersFor({ run }: Sitting): readonly Order[] {
  return ORDERS.filter((order: Order): boolean => order !== HINT || run.world.type === "game");
}

/** The order that a typed line names in full, and the rest of the line. */
export function readOrder(sitting: Sitting, line: string): [Order, string] | undefined {
  const [, word = "", rest = ""] = line.trim().match(/^(\S+)\s*(.*)$/) ?? [];
  const name = word
    .toLowerCase()
    .replace(/^(exit|q)$/, "quit")
    .replace(/^\?$/, "help");
  const order = ordersFor(sitting).find((each: Order): boolean => each.name === name);
  return order && (rest === "" || order.name === "save") ? [order, rest] : undefined;
}

/** Once a run is over, only orders are left. */
export async function orderAfterEnd(sitting: Sitting): Promise<[Order, string]> {
  const { terminal } = sitting.around;
  // Whatever feeds a pipe can't see that the run is over, and may never stop.
  for (let tries = 0; terminal.live || tries < MAX_LINES_AFTER_END; tries++) {
    const line = await terminal.line("> ");
    if (line === null) break;
    const order = readOrder(sitting, line);
    if (order) return order;
    terminal.say(["It is over. You can undo, restart, start a new one, save or quit."]);
  }
  return [QUIT, ""];
}

/** The orders in one line, by their keys or by their names. */
export function ordersLine(sitting: Sitting, byKey: boolean): string {
  const label = ({ name, key }: Order): string => (byKey ? `${key} ${name}` : name);
  const labels = ordersFor(sitting).map(label);
  return byKey ? [...labels, ": prompt"].join("  ") : labels.join(", ");
}

async function help(sitting: Sitting): Promise<string[]> {
  const line = ({ name, summary }: Order): string => `  ${name.padEnd(9)}${summary}`;
  await drawHelp(sitting, [...sitting.controls, ...ordersFor(sitting).map(line)]);
  return [];
}

function hint({ run }: Sitting): readonly string[] {
  if (run.outcome !== null) return ["The game is over."];
  const advice = run.hint();
  if (advice === null) return ["This game has no hints."];
  return advice.action === null ? advice.reasons : [`Hint: ${advice.action}`, ...advice.reasons];
}

/** With agents in other seats, this goes back to the person's own last turn. */
function undo(sitting: Sitting): string[] {
  const { run } = sitting;
  if (run.steps === 0) return ["There is nothing to undo."];
  const withPerson = sitting.around.agents.includes(null);
  do sitting.jump(run.steps - 1);
  while (withPerson && run.steps > 0 && !sitting.personToMove);
  return ["Undone."];
}

function redo(sitting: Sitting): string[] {
  const { run } = sitting;
  if (run.steps === run.length) return ["There is nothing to redo."];
  sitting.jump(run.steps + 1);
  return ["Redone."];
}

function restart(sitting: Sitting): string[] {
  sitting.jump(0);
  return ["Back at the start."];
}

function startAnother(sitting: Sitting): string[] {
  const { record: file } = sitting.around.options;
  if (file !== undefined)
    return [`This one is being recorded in ${file}: quit to keep it, then play again.`];
  sitting.jump(0, new Run(sitting.run.world, { params: nextParams(sitting), audit: true }));
  return ["A new start."];
}

/** The next puzzle of the user's file or of the built-in ones, where a game has puzzles. */
function nextParams({ run: { world, params }, around }: Sitting): Params {
  if (world.type === "simulation" || world.scenarios === null) return params;
  const series = around.scenarios.length > 1 ? around.scenarios : world.scenarios.builtIn();
  const present = JSON.stringify(params);
  const index = series.findIndex(
    (each: Params): boolean => JSON.stringify(settleParams(world, each)) === present,
  );
  return series[(index + 1) % series.length];
}

function save({ run, around }: Sitting, name: string): string[] {
  const path =
    name.replace(/^"(.*)"$/, "$1") ||
    freeName(`${run.world.name.replace(/[^\w-]/g, "-")}-${run.seed}`);
  try {
    if (existsSync(path)) return [`${path} already exists: save under another name.`];
    const file = createFile(path);
    writeFileSync(file, writeRecording(record(run, around.code)));
    closeSync(file);
  } catch (error) {
    if (error instanceof InputError) return [`Not saved. ${error.message}.`];
    throw error;
  }
  return [`Saved in ${path}.`];
}

function freeName(stem: string): string {
  let name = `${stem}.json`;
  for (let count = 2; existsSync(name); count++) name = `${stem}-${count}.json`;
  return name;
}
