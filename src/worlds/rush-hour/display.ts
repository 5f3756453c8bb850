/**
 * The board for a terminal. Cars are blocks of colour, and the marks that join their letters are
 * inked in the same colour, so they show only where there is no colour:
 *
 *     +-------------------------+
 *     | [B===B]  C  ###  .   .  |
 *     |          |              |
 *     | [A===A]  C   .   .   .    EXIT
 */
import type { DisplayOptions, Line, Span } from "../../engine/drawing.ts";
import { plural } from "../../engine/text.ts";
import type { Board } from "./board.ts";
import { Car } from "./car.ts";
import type { Jam } from "./jam.ts";
import { LEVELS } from "./levels.ts";

const TARGET_COLOUR = "#e5322d";
/** Light enough for black letters, and none near the target's red. */
const COLOURS: readonly string[] = [
  "#5fafff",
  "#ffd75f",
  "#5fd787",
  "#d7afff",
  "#ffaf5f",
  "#5fd7d7",
  "#d7d787",
  "#ffafd7",
  "#afd75f",
  "#8787ff",
  "#d7af87",
  "#afd7ff",
];
const WALL_COLOUR = "#808080";
/** A larger board would not fit a small terminal with a line between its rows. */
const LARGEST_ROOMY_SIZE = 9;

/** The colour of a board's car number `index`, where 0 is the target. */
export function colourOf(index: number): string {
  return index === 0 ? TARGET_COLOUR : COLOURS[(index - 1) % COLOURS.length];
}

export function display({ board }: Jam, { fancy = false }: DisplayOptions): Line[] {
  const [across, down, topLeft, topRight, bottomLeft, bottomRight] = fancy ? "─│╭╮╰╯" : "-|++++";
  const width = Math.max(...board.cars.map((car: Car): number => car.name.length)) + 2;
  const edge = across.repeat(board.size * (width + 1) + 1);
  const side = faint(down);
  const exit: Span = { text: fancy ? " ▶ EXIT" : " > EXIT", colour: TARGET_COLOUR, bold: true };
  const lines: Line[] = [[faint(topLeft + edge + topRight)]];
  for (let row = 0; row < board.size; row++) {
    if (row > 0 && board.size <= LARGEST_ROOMY_SIZE) {
      lines.push([side, " ", ...drawGap(board, row, width), side]);
    }
    lines.push([side, " ", ...drawRow(board, row, width), row === board.exitRow ? exit : side]);
  }
  return [...lines, [faint(bottomLeft + edge + bottomRight)]];
}

export function status({ board, level, moves, steps }: Jam): string {
  const score = `${plural(moves, "move")}, ${plural(steps, "step")}`;
  const goal = board.isSolved() ? "" : ` Get ${board.target.name} to the exit.`;
  if (level === null) return `${score}.${goal}`;
  const { grade, moves: fewest } = LEVELS[level - 1];
  return `Level ${level} (${grade}, best ${plural(fewest, "move")}): ${score}.${goal}`;
}

function drawRow(board: Board, row: number, width: number): Line {
  const spans: (Span | string)[] = [];
  for (let column = 0; column < board.size; column++) {
    const here = board.at(row, column);
    if (here instanceof Car) spans.push(...drawCarCell(board, here, column, width));
    else if (here === "wall") spans.push({ text: "#".repeat(width), colour: WALL_COLOUR }, " ");
    else spans.push(faint(" .".padEnd(width + 1)));
  }
  return spans;
}

/** One cell of a car, and the gap to its right. */
function drawCarCell(board: Board, car: Car, column: number, width: number): Line {
  const index = board.cars.indexOf(car);
  const background = colourOf(index);
  const name: Span = {
    text: car.name,
    colour: index === 0 ? "#ffffff" : "#000000",
    background,
    bold: index === 0,
  };
  const after = width - 1 - car.name.length;
  if (!car.horizontal) return [body(" ", index), name, body(" ".repeat(after), index), " "];
  const front = body(column === car.position ? "[" : "=", index);
  if (column < car.position + car.length - 1)
    return [front, name, body("=".repeat(after + 1), index)];
  return [front, name, body("]".padStart(after, "="), index), " "];
}

/** The line above a row, which vertical cars reach across. */
function drawGap(board: Board, row: number, width: number): Line {
  return Array.from({ length: board.size }, (_: unknown, column: number): Line => {
    const here = board.at(row, column);
    if (!(here instanceof Car) || here !== board.at(row - 1, column))
      return [" ".repeat(width + 1)];
    return [body(" |".padEnd(width), board.cars.indexOf(here)), " "];
  }).flat();
}

function body(text: string, index: number): Span {
  return { text, colour: colourOf(index), background: colourOf(index) };
}

function faint(text: string): Span {
  return { text, dim: true };
}
