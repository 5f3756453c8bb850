/** The parts that commands share in reading their arguments. */
import { Command, Option } from "commander";
import { SEED } from "../engine/random.ts";
import { number, type Shape } from "../engine/shape.ts";
import { COMMANDS } from "./commands.ts";

/** A command's parser, with its arguments and summary from the list. Parse with `{ from: "user" }`. */
export function command(name: string, options: readonly Option[] = []): Command {
  const { usage, summary } = COMMANDS[name];
  const parser = new Command(`gridlings ${name}`).description(summary).exitOverride();
  for (const each of options) parser.addOption(each);
  return usage === "" ? parser : parser.arguments(usage);
}

/** A flag whose value must fit a shape: `option("--steps <n>", shape.integer(0, 99), "...")`. */
export function option<T>(flags: string, shape: Shape<T>, help: string): Option {
  const flag = new Option(flags, help);
  return flag.argParser(
    (text: string): T => shape.read(shape.fromText(text.trim()), [`${flag.long}`]),
  );
}

/** A flag that may be given many times, and gives a list. */
export function repeatable(flags: string, help: string): Option {
  return new Option(flags, help).argParser((value: string, earlier: string[] = []): string[] => [
    ...earlier,
    value,
  ]);
}

export function seedOption(): Option {
  return option("--seed <n>", SEED, "the seed; without it one is drawn, and shown");
}

export function codeOption(): Option {
  return repeatable("--code <file>", "a .ts or .js file whose exported classes become kinds");
}

export function recordOption(): Option {
  return new Option("--record <file>", "write a recording, which replay and the browser open");
}

export function forceOption(): Option {
  return new Option("--force", "replace output files that exist");
}

export function agentTimeoutOption(): Option {
  const help = "the limit on one decision of your own agent (default: 5)";
  return option("--agent-timeout <seconds>", number(0.001, 86_400), help);
}

export function startupTimeoutOption(): Option {
  const help = "the limit on starting your own agent (default: 10)";
  return option("--startup-timeout <seconds>", number(0.001, 86_400), help);
}
