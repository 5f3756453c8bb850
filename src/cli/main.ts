#!/usr/bin/env node
/** The `gridlings` command. It loads only the code of the command that was named, to start fast. */
import { COMMANDS } from "./commands.ts";
import { reportFailure, watchForFailures } from "./failure.ts";

watchForFailures();
const [name = "", ...args] = process.argv.slice(2);
try {
  if (Object.hasOwn(COMMANDS, name)) await (await COMMANDS[name].load()).main(args);
  else await (await import("./overview.ts")).main(process.argv.slice(2));
} catch (error) {
  process.exitCode = reportFailure(error);
}
