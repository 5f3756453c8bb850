import { openSync } from "node:fs";
import { ReadStream } from "node:tty";

const DEVICE = process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty";

/**
 * The keys of a person at a terminal, or `null` if play goes through pipes. When a puzzle has used up
 * standard input, as in `generate | play rush-hour -`, they come from the terminal itself.
 */
export function openKeyboard(inputIsUsed: boolean): ReadStream | null {
  if (!process.stdout.isTTY || process.env.TERM === "dumb") return null;
  if (process.stdin.isTTY) return process.stdin;
  try {
    // Windows allows raw mode only with the right to write.
    return inputIsUsed ? new ReadStream(openSync(DEVICE, "r+")) : null;
  } catch {
    // A detached process has no terminal of its own.
    return null;
  }
}
