/** `gridlings play`: play a game, or watch agents or a simulation, in the terminal. */
import { type Command, Option } from "commander";
import type { DisplayOptions } from "../engine/drawing.ts";
import { integer, number } from "../engine/shape.ts";
import { command, forceOption, option, recordOption, seedOption } from "./options.ts";
import { type OutputOptions, openOutputs } from "./outputs/open.ts";
import { playGame } from "./play/game.ts";
import { Sitting } from "./play/sitting.ts";
import { type WatchOptions, watch } from "./play/watch.ts";
import { displayOptions } from "./report.ts";
import { PERSON, type Seats, seatOptions, withSeats } from "./seats.ts";
import { type StartOptions, startRun } from "./start.ts";
import { openKeyboard } from "./terminal/keyboard.ts";
import { LiveTerminal } from "./terminal/live.ts";
import { PipedTerminal } from "./terminal/piped.ts";
import { readWorldArguments } from "./world-arguments.ts";

interface Options extends OutputOptions, DisplayOptions, StartOptions, WatchOptions {}

function define(): Command {
  return command("play", [
    seedOption(),
    ...seatOptions(`repeat it for more seats, with "${PERSON}" for yours`),
    new Option("--auto", "let a simulation run by itself from the start"),
    option("--speed <n>", number(0.1, 10_000), "steps a second when it runs by itself"),
    option("--steps <n>", integer(0, 1e12), "the step at which it stops running by itself"),
    recordOption(),
    ...displayOptions(),
    forceOption(),
  ]);
}

export async function main(args: string[]): Promise<void> {
  const given = await readWorldArguments<Options>(define, args);
  const { world, code, scenarios, options } = given;
  const run = startRun(given, true);

  const sit = async (agents: Seats): Promise<void> => {
    const output = await openOutputs(given, options);
    const keyboard = openKeyboard(args.includes("-"));
    const terminal = keyboard ? new LiveTerminal(keyboard) : new PipedTerminal();
    const sitting = new Sitting(run, { terminal, output, agents, code, scenarios, options });
    try {
      await (agents.includes(null) ? playGame(sitting) : watch(sitting, options));
    } finally {
      terminal.close();
      output.finish();
    }
    if (options.record !== undefined) terminal.say([`Recorded in ${options.record}.`]);
  };
  await withSeats(world, run.params, options, sit);
}
