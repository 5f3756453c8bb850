/** How `run` and `replay` show where a run stands. */
import { setImmediate } from "node:timers/promises";
import { Option } from "commander";
import type { DisplayOptions, Line } from "../engine/drawing.ts";
import type { Run } from "../engine/run.ts";
import type { Outcome } from "../engine/world.ts";

export interface ReportOptions extends DisplayOptions {
  readonly json?: boolean;
}

const VERDICTS: Readonly<Record<Outcome["result"], { text: string; colour?: string }>> = {
  won: { text: "Won.", colour: "#2a9d55" },
  lost: { text: "Lost.", colour: "#d64541" },
  ended: { text: "Ended." },
};

export function displayOptions(): Option[] {
  return [
    new Option("--fancy", "draw with block characters"),
    new Option("--reveal", "show what is hidden, for debugging"),
  ];
}

/** The flags of a command that runs a world to its end. */
export function reportOptions(): Option[] {
  return [
    new Option("--json", "print the result as JSON"),
    new Option("--csv <file>", "write the metrics of each step"),
    new Option("--gif <file>", "write a simulation as an animated GIF"),
    ...displayOptions(),
  ];
}

export function outcomeLine({ result, reason }: Outcome): Line {
  const sentence = reason.replace(/^./, (first: string): string => first.toUpperCase());
  return [{ ...VERDICTS[result], bold: true }, ` ${sentence.replace(/[^.!?]$/, "$&.")}`];
}

export async function report(run: Run, options: ReportOptions): Promise<void> {
  // A promise that the user's code rejected ends the command here, before any result is printed.
  await setImmediate();
  const { world, seed, steps, outcome, state } = run;
  if (options.json) {
    const result = {
      world: world.name,
      seed,
      steps,
      outcome,
      metrics: run.metrics(),
      rows: run.picture(),
    };
    process.stdout.write(`${JSON.stringify(result)}\n`);
    return;
  }
  const { print } = await import("./terminal/paint.ts");
  const { fitBoard } = await import("./terminal/fit.ts");
  // A file or a pipe gets the whole board. On a screen, wrapped rows would be noise.
  const columns = process.stdout.columns || Number.POSITIVE_INFINITY;
  const board = fitBoard(run, options, columns, columns * 2);
  print([...board, "", world.status(state, steps), ...(outcome ? [outcomeLine(outcome)] : [])]);
}
