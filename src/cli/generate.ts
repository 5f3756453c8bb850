import { once } from "node:events";
import { Option } from "commander";
import { InputError } from "../engine/errors.ts";
import { drawSeed } from "../engine/random.ts";
import { number } from "../engine/shape.ts";
import { plural } from "../engine/text.ts";
import { generate } from "../worlds/rush-hour/generator/generate.ts";
import { orderOf, type PuzzleRequest, SHAPES } from "../worlds/rush-hour/generator/request.ts";
import { GRADE_MOVES, GRADES, type Grade } from "../worlds/rush-hour/levels.ts";
import { command, option, seedOption } from "./options.ts";
import { Progress } from "./progress.ts";

interface Options extends Partial<PuzzleRequest> {
  readonly count: number;
  readonly grade?: Grade;
  readonly timeLimit: number;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  gridlings generate --count 10 --min-moves 25 > hard.txt
  gridlings generate --grade easy --walls 2 --seed 7
  gridlings generate --size 8 --min-moves 12 | gridlings solve -`;

export async function main(args: string[]): Promise<void> {
  const parser = command("generate", [
    option("--count <n>", SHAPES.count, "how many puzzles").default(1),
    option("--min-moves <n>", SHAPES.minMoves, "each needs at least this many moves"),
    option("--max-moves <n>", SHAPES.maxMoves, "each needs at most this many"),
    new Option("--grade <name>", "the range of moves of a grade of the built-in levels")
      .choices(GRADES)
      .conflicts(["minMoves", "maxMoves"]),
    option("--size <n>", SHAPES.size, "cells along each side (default: 6)"),
    option("--walls <n>", SHAPES.walls, "how many walls each has (default: 0)"),
    seedOption(),
    option("--time-limit <seconds>", number(0.001, 1e9), "for each puzzle").default(30),
    new Option("--json", "print { board, moves } for each puzzle"),
  ]).addHelpText("after", EXAMPLES);
  await print(parser.parse(args, { from: "user" }).opts<Options>());
}

async function print(options: Options): Promise<void> {
  const { grade, seed = drawSeed(), timeLimit, json } = options;
  const order = orderOf({ ...options, ...(grade && GRADE_MOVES[grade]), seed });
  if (options.seed === undefined) process.stderr.write(`Seed ${seed}.\n`);
  const progress = new Progress("puzzles");
  let made = 0;
  let started = performance.now();
  let isLate = false;
  const shouldStop = (hardest: number): boolean => {
    progress.update(made, made / order.count, `the next is up to ${plural(hardest, "move")}`);
    isLate = performance.now() - started > timeLimit * 1000;
    return isLate;
  };
  try {
    for (const puzzle of generate(order, { shouldStop })) {
      if (process.stdout.isTTY) progress.clear();
      const hasRoom = process.stdout.write(`${json ? JSON.stringify(puzzle) : puzzle.board}\n`);
      // Either wait lets us hear that the reader has gone.
      await (hasRoom ? new Promise(setImmediate) : once(process.stdout, "drain"));
      made++;
      started = performance.now();
    }
  } catch (error) {
    if (!(isLate && error instanceof InputError)) throw error;
    throw new InputError(
      `${error.message}. Ask for less, or raise --time-limit from ${timeLimit}.`,
    );
  } finally {
    progress.clear();
  }
}
