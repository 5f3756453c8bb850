/** The hunt as text: the dodecahedron pressed flat into three rings, and what the hunter notices. */
import type { DisplayOptions, Line, Span } from "../../engine/drawing.ts";
import { listOf, plural } from "../../engine/text.ts";
import { Chart } from "./chart.ts";
import { describeCave, type Hazard, HOPELESS, listWarnings, WARNING_WORDS } from "./events.ts";
import type { Hunt } from "./hunt.ts";
import { reveal } from "./observe.ts";

// `#07#` stands for cave 7, and `{07...}` for the room that is kept for its marks.
const MAP: readonly string[] = [
  "  ╭──────────────────────────────#00#───────────────────────────────╮",
  "  │                                │{00....}                        │",
  "  │          ╭────────#14#───────#05#───────#06#─────────╮          │",
  "  │          │          │{14....}   {05....}  │{06....}  │          │",
  "#04#───────#13#       #19#──────────────────#15#       #07#───────#01#",
  "  │{04....}  │{13....}  │{19....}             │{15....}  │{07....}  │{01....}",
  "  │        #12#───────#18#───────#17#───────#16#───────#08#         │",
  "  │          │{12....}   {18....}  │{17....}   {16....}  │{08....}  │",
  "#03#───────#11#──────────────────#10#──────────────────#09#───────#02#",
  "  │{03....}   {11....}              {10....}              {09....}  │{02....}",
  "  ╰─────────────────────────────────────────────────────────────────╯",
];
const SLOT = /(#\d\d#|\{\d\d\.+\})/;
const ASCII: Readonly<Record<string, string>> = { "─": "-", "│": "|" };

const HUNTER = "#e0a010";
const COLOURS: Readonly<Record<Hazard, string>> = {
  pits: "#2f9fd0",
  bats: "#a070e0",
  wumpus: "#e05040",
};
const LETTERS: Readonly<Record<Hazard, string>> = { pits: "b", bats: "f", wumpus: "s" };

const LEGEND: Line = [
  { text: "< > you", colour: HUNTER },
  { text: "   [ ] visited   ", dim: true },
  { text: "b breeze   ", colour: COLOURS.pits },
  { text: "f flapping   ", colour: COLOURS.bats },
  { text: "s smell", colour: COLOURS.wumpus },
];

/** The map alone, with the hazards once the hunt is over. */
export function picture(hunt: Hunt): string[] {
  const textOf = (piece: Span | string): string => (typeof piece === "string" ? piece : piece.text);
  return drawMap(hunt, false, hunt.outcome !== null).map((line: Line): string =>
    line.map(textOf).join("").trimEnd(),
  );
}

export function display(hunt: Hunt, options: DisplayOptions): Line[] {
  const over = hunt.outcome !== null;
  const open = over || options.reveal === true;
  return [
    ...drawMap(hunt, options.fancy === true, open),
    LEGEND,
    [],
    ...(open ? tellTruth(hunt) : []),
    ...(over ? [] : tellSurroundings(hunt)),
  ];
}

export function status(hunt: Hunt): string {
  return `${plural(hunt.arrows, "arrow")} left, ${plural(hunt.moves, "move")}`;
}

function drawMap(hunt: Hunt, fancy: boolean, open: boolean): Line[] {
  const chart = new Chart(hunt.journal.notes);
  const fill = (piece: string): Line => {
    const cave = Number(piece.slice(1, 3));
    if (piece.startsWith("#")) return [drawCave(hunt, chart, cave)];
    if (piece.startsWith("{")) return padded(marksOf(hunt, chart, cave, open), piece.length);
    return [{ text: fancy ? piece : piece.replace(/\S/g, toAscii), dim: true }];
  };
  return MAP.map((row: string): Line => row.split(SLOT).flatMap(fill));
}

function drawCave(hunt: Hunt, chart: Chart, cave: number): Span {
  const number = String(cave).padStart(2);
  if (cave === hunt.cave) return { text: `<${number}>`, colour: HUNTER, bold: true };
  if (chart.visited.has(cave)) return { text: `[${number}]`, bold: true };
  return { text: `(${number})` };
}

/** The hazards that are known to be in a cave, or else the warnings that were noticed there. */
function marksOf(hunt: Hunt, chart: Chart, cave: number, open: boolean): Span[] {
  const hazards: Span[] = [];
  const show = (text: string, hazard: Hazard): void => {
    hazards.push({ text, colour: COLOURS[hazard], bold: true });
  };
  if (open && hunt.pits.includes(cave)) show("PIT", "pits");
  if (open ? hunt.bats.includes(cave) : chart.roosts.has(cave)) show("BATS", "bats");
  if (open && hunt.wumpus.cave === cave) show(hazards.length > 0 ? "+W" : "WUMPUS", "wumpus");
  const warnings = chart.visited.get(cave);
  if (hazards.length > 0 || warnings === undefined) return hazards;
  return listWarnings(warnings).map(
    (hazard: Hazard): Span => ({ text: LETTERS[hazard], colour: COLOURS[hazard] }),
  );
}

function padded(marks: Span[], width: number): Line {
  const used = marks.reduce((sum: number, mark: Span): number => sum + mark.text.length, 0);
  return [" ", ...marks, " ".repeat(width - used - 1)];
}

function toAscii(character: string): string {
  return ASCII[character] ?? "+";
}

function tellSurroundings(hunt: Hunt): Line[] {
  const warnings = listWarnings(hunt.warnings).map(
    (hazard: Hazard): Line => [
      { text: WARNING_WORDS[hazard], colour: COLOURS[hazard], bold: true },
    ],
  );
  // After a last shot its own event says this.
  const neverArmed = hunt.arrows === 0 && hunt.shots.length === 0;
  return [[describeCave(hunt.cave)], ...warnings, ...(neverArmed ? [[HOPELESS]] : [])];
}

function tellTruth(hunt: Hunt): Line[] {
  const { pits, bats, trail, paths } = reveal(hunt);
  const flight = (path: readonly number[], index: number): Line => [
    `Arrow ${index + 1}: ${path.join(" > ")}`,
  ];
  return [
    [
      { text: `Pits: ${listOf(pits) || "none"}.  `, colour: COLOURS.pits },
      { text: `Bats: ${listOf(bats) || "none"}.  `, colour: COLOURS.bats },
      { text: `Wumpus: ${trail.join(" > ")}.`, colour: COLOURS.wumpus },
    ],
    // A path stays secret until the end even from someone who is debugging.
    ...(hunt.outcome === null ? [] : paths.map(flight)),
  ];
}
