/** What a brain may tell its bot to do. Commands are short strings, so that they print and compare plainly. */
import { quote } from "../../engine/text.ts";
import { DIRECTIONS, type Direction, type DirectionName, requireDirection } from "./direction.ts";

export type Command = "take" | "drop" | `turn ${DirectionName}` | "step";

const TURNS: readonly Command[] = ["turn north", "turn east", "turn south", "turn west"];

/** The command to face a direction: `turn(NORTH)` is `"turn north"`. */
export function turn(direction: Direction): Command {
  return TURNS[requireDirection("turn", direction).index];
}

/** The direction that a command turns to, if it is a turn. */
export function directionOf(command: unknown): Direction | undefined {
  for (let index = 0; index < TURNS.length; index++) {
    if (command === TURNS[index]) return DIRECTIONS[index];
  }
  return undefined;
}

/** Says what is wrong with a brain's answer. */
export function badCommands(who: string, answer: unknown): string {
  if (!Array.isArray(answer)) {
    const given = answer instanceof Promise ? "a promise" : quote(answer);
    return `${who} must return a list of commands, such as ["step"], not ${given}`;
  }
  const known: readonly unknown[] = ["take", "drop", "step", ...TURNS];
  const stranger = answer.findIndex((command: unknown): boolean => !known.includes(command));
  if (stranger >= 0) {
    return `${who} returned ${quote(answer[stranger])}, which is not a command: use "take", "drop", "step" or a turn such as turn(NORTH)`;
  }
  return `${who} returned ${quote(answer)}, but a turn has at most one take or drop, then at most one turn, then at most one step`;
}
