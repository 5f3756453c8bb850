/** The cave in text: the plain picture, the terminal's board and the status line. */
import type { DisplayOptions, Ink, Line, Span } from "../../engine/drawing.ts";
import { plural } from "../../engine/text.ts";
import type { Cave } from "./cave.ts";
import type { Character } from "./character.ts";
import { pairOf } from "./directions.ts";
import { NAMES } from "./events.ts";
import type { Explorer } from "./explorer.ts";
import { roomRows } from "./observe.ts";
import { type Room, UNKNOWN } from "./room.ts";

const EXIT_COLOUR = "#22b8cf";
const SECOND_PLAYER_COLOUR = "#be4bdb";
/** A larger cave is drawn without walls between the rooms, so that it fits a terminal of 24 rows. */
const MAX_WALLED_SIZE = 5;
/** What the board takes besides its rooms: the numbers, the frame, the exit's sign and the legend. */
const MARGIN = { columns: 13, rows: 4 };

/** The corners, joints and walls of the board, from the top left to the bottom right. */
const FRAMES = {
  plain: { top: "+++", middle: "+++", bottom: "+++", across: "-", down: "|" },
  fancy: { top: "╭┬╮", middle: "├┼┤", bottom: "╰┴╯", across: "─", down: "│" },
};

/** One symbol for each room, top row first. */
export function picture(cave: Cave): string[] {
  const rows = cave.map.knownRows().map((row: string): string[] => [...row]);
  for (const character of visible(cave)) {
    const { x, y } = character.position;
    rows[cave.map.size - y][x - 1] = lookOf(character).symbol;
  }
  return rows.map((row: string[]): string => row.join(""));
}

export function display(cave: Cave, { fancy, reveal, fit }: DisplayOptions): Line[] {
  const { size } = cave.map;
  const rooms = roomsInView(cave, fit);
  const frame = fancy ? FRAMES.fancy : FRAMES.plain;
  const walled = size <= MAX_WALLED_SIZE;
  const faint = (text: string): Span => ({ text, dim: true });
  const rule = ([left, joint, right]: string): Line => {
    const walls = new Array(rooms[0].length).fill(frame.across.repeat(3));
    return [faint(`   ${left}${walls.join(walled ? joint : "")}${right}`)];
  };
  const shown = (room: Room): boolean => room.entered || cave.isOver || reveal === true;
  const lines: Line[] = [rule(frame.top)];
  rooms.forEach((row: Room[], index: number): void => {
    const line: Span[] = [faint(`${String(row[0].position.y).padStart(2)} ${frame.down}`)];
    for (const room of row) {
      line.push(...cell(cave, room, shown(room)));
      if (walled || room === row.at(-1)) line.push(faint(frame.down));
    }
    if (row.at(-1)?.position.equals(cave.map.exit))
      line.push({ text: fancy ? " ← exit" : " <- exit", colour: EXIT_COLOUR });
    lines.push(line);
    if (walled && index < size - 1) lines.push(rule(frame.middle));
  });
  const column = ({ position }: Room): string => String(position.x).padStart(walled ? 4 : 3);
  const columns = `${walled ? "  " : "   "}${rooms[0].map(column).join("")}`;
  lines.push(rule(frame.bottom), [faint(columns)], legend(rooms.flat().filter(shown)));
  return rooms.flat().length === size * size ? lines : [...lines, [whereabouts(cave)]];
}

/** All the rooms or, in a cave too large for the screen, those around whoever is to move. */
function roomsInView({ map, active }: Cave, fit: DisplayOptions["fit"]): Room[][] {
  const rooms = roomRows(map);
  if (fit === undefined || map.size <= MAX_WALLED_SIZE) return rooms;
  const columns = Math.floor((fit.columns - MARGIN.columns) / 3);
  if (columns >= map.size && fit.rows - MARGIN.rows >= map.size) return rooms;
  const { x, y } = active.position;
  return around(rooms, map.size - y, fit.rows - MARGIN.rows - 1).map((row: Room[]): Room[] =>
    around(row, x - 1, columns),
  );
}

function around<T>(items: readonly T[], middle: number, most: number): T[] {
  const count = Math.min(items.length, Math.max(MAX_WALLED_SIZE, most));
  const first = Math.max(0, Math.min(items.length - count, middle - Math.floor(count / 2)));
  return items.slice(first, first + count);
}

function whereabouts(cave: Cave): string {
  const others = visible(cave).filter((each: Character): boolean => each !== cave.active);
  const place = (each: Character): string =>
    `${NAMES[cave.roleOf(each)]} is at [${pairOf(each.position)}].`;
  return [
    "Only a part fits.",
    ...others.map(place),
    `The exit is at [${pairOf(cave.map.exit)}].`,
  ].join(" ");
}

export function status(cave: Cave): string {
  const parts = cave.players.map((player: Explorer, index: number): string => {
    const name = cave.players.length > 1 ? `${NAMES[cave.roleOf(player)]}: health` : "Health";
    const note = cave.fates[index] ?? (player.poisoned ? "poisoned" : null);
    return `${name} ${player.health}${note ? `, ${note}` : ""}.`;
  });
  if (cave.isOver) return parts.join(" ");
  const { active } = cave;
  const left = `${NAMES[cave.roleOf(active)]} has ${plural(active.movesLeft, "move")} left.`;
  return [...parts, left].join(" ");
}

/** Three characters wide: who is in the room, and beside them the room's own symbol. */
function cell(cave: Cave, room: Room, shown: boolean): Span[] {
  const ground: Span = shown
    ? { text: room.symbol, colour: room.colour, bold: room.entered }
    : { text: UNKNOWN, dim: true };
  const here = visible(cave)
    .filter((character: Character): boolean => character.position.equals(room.position))
    .map((character: Character): Span => marker(cave, character));
  const gap: Span = { text: " " };
  if (here.length === 0) return [gap, ground, gap];
  if (here.length === 1) return [gap, here[0], shown && !room.looksPlain ? ground : gap];
  return [...here, gap].slice(0, 3);
}

/** Two players are told apart by their numbers, as well as by colour. */
function marker(cave: Cave, character: Character): Span {
  const { symbol, colour } = lookOf(character);
  const role = cave.roleOf(character);
  if (role === "player1") return { text: "1", colour, bold: true };
  if (role === "player2") return { text: "2", colour: SECOND_PLAYER_COLOUR, bold: true };
  return { text: symbol, colour, bold: true };
}

function legend(shown: readonly Room[]): Line {
  const kinds = new Map(shown.map((room: Room): [string, Room] => [room.symbol, room]));
  const entries = [...kinds.values()].flatMap(({ symbol, colour, label }: Room): Span[] => [
    { text: `  ${symbol}`, colour, bold: true },
    { text: ` ${label}`, dim: true },
  ]);
  return [{ text: `   ${UNKNOWN} not entered`, dim: true }, ...entries];
}

/** A player who is out leaves the board, unless nobody is left. The monster comes last, so it is drawn on top. */
function visible({ players, fates, monster }: Cave): Character[] {
  const remaining = players.filter(
    (_: Explorer, index: number): boolean => fates[index] === null || fates[index] === "escaped",
  );
  return [...(remaining.length > 0 ? remaining : players), monster];
}

/** A class declares its look in static members, as ours do, or in fields. */
function lookOf(character: Character): Pick<Ink, "symbol" | "colour"> {
  const kind = character.constructor as typeof Character;
  const { symbol = kind.symbol, colour = kind.colour } = character as Partial<Ink>;
  return { symbol, colour };
}
