/** What `gridlings`, `gridlings --help` and an unknown command get. */
import { WORLDS } from "../worlds/list.ts";
import { COMMANDS } from "./commands.ts";

type Row = readonly [name: string, summary: string];

const FILLERS = ["help", "--help", "-h", "--"];

export async function main(args: string[]): Promise<void> {
  const [name, ...rest] = args.filter((word: string): boolean => !FILLERS.includes(word));
  if (name === undefined) return console.log(overview());
  if (!Object.hasOwn(COMMANDS, name)) return answerOther(name);
  // `gridlings help run cave` means `gridlings run cave --help`.
  await (await COMMANDS[name].load()).main([...rest, "--help"]);
}

function overview(): string {
  const commands = Object.keys(COMMANDS).map(
    (name: string): Row => [`${name} ${COMMANDS[name].usage}`, COMMANDS[name].summary],
  );
  const worlds = Object.keys(WORLDS).map((name: string): Row => [name, WORLDS[name].summary]);
  return `Usage: gridlings <command> [options]

Small worlds to play, program and study.

Commands:
${columns([...commands, ["help <command>", "list a command's flags"], ["--version", "print the version"]])}

Worlds:
${columns(worlds)}
  or the path of your own .ts or .js module

Try: gridlings play wumpus`;
}

function columns(rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([name]: Row): number => name.length));
  return rows
    .map(([name, summary]: Row): string => `  ${name.padEnd(width)}  ${summary}`)
    .join("\n");
}

/** Prints the version, or refuses a word and suggests the nearest. Only this pays for loading the parser. */
async function answerOther(word: string): Promise<void> {
  const { Command } = await import("commander");
  const { packageVersion } = await import("../node/package.ts");
  const program = new Command("gridlings")
    .version(packageVersion())
    .showHelpAfterError("Try gridlings --help.")
    .exitOverride();
  for (const name of Object.keys(COMMANDS)) program.command(name);
  program.parse([word], { from: "user" });
}
