/** What `gridlings`, `gridlings --help` and an unknown command get. */
import { Command } from "commander";
import { packageVersion } from "../node/package.ts";
import { WORLDS } from "../worlds/list.ts";
import { COMMANDS } from "./commands.ts";

export async function main(args: string[]): Promise<void> {
  if (args[0] === "help" && Object.hasOwn(COMMANDS, args[1] ?? "")) {
    return (await COMMANDS[args[1]].load()).main([...args.slice(2), "--help"]);
  }
  const program = new Command("gridlings")
    .description("Small worlds to play, program and study.")
    .version(packageVersion())
    .addHelpText("after", worldsHelp())
    .showHelpAfterError("Try gridlings --help.")
    .exitOverride();
  for (const [name, { usage, summary }] of Object.entries(COMMANDS)) {
    program.command(`${name} ${usage}`.trim()).description(summary);
  }
  program.parse(args.length === 0 ? ["--help"] : args, { from: "user" });
}

function worldsHelp(): string {
  const line = (name: string): string => `  ${name.padEnd(11)}${WORLDS[name].summary}`;
  return [
    "\nWorlds:",
    ...Object.keys(WORLDS).map(line),
    "  or the path of your own .ts or .js module",
    "\nTry: gridlings play wumpus",
  ].join("\n");
}
