/** Starts processes that can be killed with all their children, and that never outlive this one. */
import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";

const WINDOWS = process.platform === "win32";
const DRAIN_MS = 1000;

/** Like `spawn`. The process, and any that it starts, ends when this one does, even by SIGKILL. */
export function spawnTied(
  program: string,
  args: readonly string[],
  options: SpawnOptions,
): ChildProcess {
  // Windows ends children, though not theirs, with their parent. Elsewhere each leads a process group.
  const child = spawn(program, args, { ...options, detached: !WINDOWS, windowsHide: true });
  // Writing to a process that has ended fails, and its end is reported by its own event.
  child.stdin?.on("error", (): void => {});
  // A daemon that it left behind could hold its pipes open for ever.
  child.once("exit", (): void => void setTimeout(closePipes, DRAIN_MS, child).unref());
  if (!WINDOWS && child.pid !== undefined) guard(child);
  return child;
}

/** Kills a process from `spawnTied`, and those that it started. */
export function killTree(child: ChildProcess): void {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  if (WINDOWS) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
  else killGroup(child.pid);
}

/** How a process ended, in words that complete "the program ...". */
export function describeExit(status: number | null, signal: string | null): string {
  return signal === null ? `exited with status ${status}` : `was killed by ${signal}`;
}

// A process in a busy loop can't notice that we are gone. A shell can: its input closes when we end.
function guard(child: ChildProcess): void {
  const watcher = spawn("/bin/sh", ["-c", `read _; kill -s KILL -- -${child.pid}`], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  watcher.on("error", (): void => {}).unref();
  child.once("exit", (): void => {
    killGroup(child.pid as number);
    watcher.kill("SIGKILL");
  });
}

function closePipes(child: ChildProcess): void {
  for (const pipe of child.stdio) pipe?.destroy();
}

function killGroup(leader: number): void {
  try {
    process.kill(-leader, "SIGKILL");
  } catch {
    // All its members have ended already.
  }
}
