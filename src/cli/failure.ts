/** How a command ends when something goes wrong: 2 for wrong input, and 1 for anything else. */
import { Divergence, InputError, messageOf, WorldFault } from "../engine/errors.ts";
import { filesRun, placeOf } from "../engine/loader.ts";
import { listOf, printable } from "../engine/text.ts";

/** Says what went wrong on standard error, and returns the exit status. */
export function reportFailure(error: unknown): number {
  const { code, exitCode } = (error ?? {}) as { code?: unknown; exitCode?: number };
  // Commander has already printed its message, or the help.
  if (String(code).startsWith("commander.")) return exitCode === 0 ? 0 : 2;
  if (error instanceof InputError) return say(error.message, 2);
  const place = placeOf(error);
  if (place !== undefined) return say(`${place}: ${messageOf(error)}`, 2);
  const expected = error instanceof Divergence || (error as Error)?.name === "AgentFault";
  if (expected || code !== undefined) return say(messageOf(error), 1);
  const fault = error instanceof WorldFault ? error.cause : error;
  if (fault instanceof InputError) return say(messageOf(error), 2);
  // A thrown string has no line, and nor has a field that a user's class spoilt for the rules to trip on.
  if (error instanceof WorldFault && filesRun().length > 0)
    return say(`${listOf(filesRun())}: ${messageOf(error)}`, 2);
  return say(`${messageOf(error)}\nThis is a fault in Gridlings.\n${(fault as Error)?.stack}`, 1);
}

/** Ends the command for what no `catch` sees: a closed pipe, or a throw in a timer or promise of the user's. */
export function watchForFailures(): void {
  process.on("uncaughtException", (error: Error): void => process.exit(reportFailure(error)));
  // A reader that stops early, as `head` does, is no failure.
  process.stderr.on("error", (): void => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException): void => {
    process.exit(error.code === "EPIPE" ? 0 : reportFailure(error));
  });
}

function say(message: string, status: number): number {
  process.stderr.write(`error: ${printable(message)}\n`);
  return status;
}
