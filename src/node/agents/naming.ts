/** What the name of an agent means, and the time that a user's agent gets. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import type { AgentMaker } from "../../engine/agent.ts";
import { InputError, type Path } from "../../engine/errors.ts";
import { listOf, matchName, quote } from "../../engine/text.ts";
import type { Game } from "../../engine/world.ts";

export const DECISION_SECONDS = 5;
export const STARTUP_SECONDS = 10;

export interface AgentOptions {
  /** The limit on one decision of a user's agent. */
  readonly timeoutSeconds?: number;
  /** The limit on loading a module or starting a program. */
  readonly startupSeconds?: number;
}

export interface AgentLimits {
  readonly decisionMs: number;
  readonly startupMs: number;
}

export interface OpenAgent {
  readonly make: AgentMaker;
  /** Ends any process behind the agent. Rejects with an `AgentFault` if that shows a fault. */
  close(): Promise<void>;
}

export type AgentSource =
  | { readonly type: "built-in"; readonly name: string }
  | { readonly type: "module"; readonly path: string }
  | { readonly type: "program"; readonly command: string };

export function limitsOf({ timeoutSeconds, startupSeconds }: AgentOptions): AgentLimits {
  return {
    decisionMs: (timeoutSeconds ?? DECISION_SECONDS) * 1000,
    startupMs: (startupSeconds ?? STARTUP_SECONDS) * 1000,
  };
}

/** `path` says where the agent was named. */
export function sourceOf(name: string, game: Game, path: Path = []): AgentSource {
  const command = commandIn(name);
  if (command === "") throw new InputError("exec: needs a command, as in exec:./my-agent", path);
  if (command !== undefined) return { type: "program", command };
  const names = Object.keys(game.agents);
  const builtIn = matchName(names, name);
  if (builtIn !== undefined) return { type: "built-in", name: builtIn };
  if (isModulePath(name)) return { type: "module", path: name };
  const advice =
    /\.py$/i.test(name) || existsSync(name)
      ? `to run it as a program, write "exec:${commandFor(name)}"`
      : `choose ${listOf(names, "or")}, or give the path of a .ts or .js module, or exec:COMMAND`;
  throw new InputError(`unknown agent ${quote(name)}: ${advice}`, path);
}

export function isModulePath(name: string): boolean {
  return /\.[cm]?[jt]s$/i.test(name) && commandIn(name) === undefined;
}

/** The command of `exec:COMMAND`. */
export function commandIn(name: string): string | undefined {
  return /^exec:/i.test(name) ? name.slice("exec:".length).trim() : undefined;
}

/** Refuses a mistyped program at once, rather than in each episode. On Windows only running it tells. */
export function checkProgram(command: string): void {
  const program = /^[\w./+-]+(?=\s|$)/.exec(command)?.[0];
  if (program === undefined || process.platform === "win32") return;
  const { status } = spawnSync("/bin/sh", ["-c", 'command -v "$0"', program]);
  if (status === 0) return;
  const advice = existsSync(program) ? `: write "exec:${commandFor(program)}"` : "";
  throw new InputError(`exec:${command}: there is no program ${quote(program)} to run${advice}`);
}

/** The likely way to run a file. */
function commandFor(path: string): string {
  const windows = process.platform === "win32";
  if (/\.py$/i.test(path)) return `${windows ? "python" : "python3"} ${path}`;
  return windows || path.includes("/") ? path : `./${path}`;
}
