import {
  type DisplayOptions,
  type Ink,
  type Line,
  linesOfRaster,
  type Raster,
  rowsOf,
  type Span,
} from "../../engine/drawing.ts";
import { InputError } from "../../engine/errors.ts";
import { plural, quote } from "../../engine/text.ts";
import type { Facts, Kinds } from "../../engine/world.ts";
import { Point2, Vector2 } from "../../space/plane.ts";
import { Bacterium } from "./bacterium.ts";
import { nameOf, remembering } from "./census.ts";
import type { Culture, Species } from "./culture.ts";
import type { Environment } from "./environment.ts";
import { NUTRIENT_SYMBOLS } from "./params.ts";

const NUTRIENT_INKS: readonly Ink[] = Array.from(
  NUTRIENT_SYMBOLS,
  (symbol: string, amount: number): Ink => ({
    symbol,
    fancy: " ▁▂▃▄▅▆▇█"[amount],
    colour: `#${(255 - 23 * amount).toString(16).repeat(3)}`,
    label: plural(amount, "nutrient"),
  }),
);

// By name, so that a student's own Eater is red too.
const COLOURS: ReadonlyMap<string, string> = new Map([
  ["Eater", "#e5392f"],
  ["Floater", "#2f7bf0"],
  ["Divider", "#22b14c"],
]);
const OTHER_COLOURS = ["#b07d48", "#f59e0b", "#a855f7", "#06b6d4", "#ec4899", "#a3b808"];
const MAX_INKS = 256;

/** Inks 0 to 8 are the nutrients. The kinds follow, and then any other class that lives now. */
export function raster({ env, kinds }: Culture): Raster {
  const { width, height, organisms } = env;
  const palette = [...NUTRIENT_INKS];
  let others = 0;
  const inkOf = remembering((species: Species): number => {
    const name = nameOf(species, kinds);
    const colour = COLOURS.get(name) ?? OTHER_COLOURS[others++ % OTHER_COLOURS.length];
    if (palette.length < MAX_INKS) palette.push(makeInk(species, name, colour));
    return palette.length - 1;
  });
  for (const kind of Object.values(kinds)) inkOf(kind as Species);
  const cells = env.dish.nutrients();
  // Backward, so that the earliest in a shared cell ends up on top.
  for (let at = organisms.length - 1; at >= 0; at--) {
    const organism = organisms[at];
    cells[Bacterium.cellOf(organism)] = inkOf(organism.constructor as Species);
  }
  return { width, height, cells, palette };
}

/** An environment as rows of text, for tests and for programs of your own. */
export function picture(env: Environment, kinds: Kinds = {}): string[] {
  return rowsOf(raster({ env, kinds }));
}

export function display(culture: Culture, { fancy = false }: DisplayOptions): Line[] {
  const { width, height } = culture.env;
  const rows = linesOfRaster(raster(culture), fancy).map((row: Line): Line => row.map(restyle));
  return [[`Bacterial simulation in ${width}x${height} environment`], [], ...rows];
}

export function status({ env }: Culture, steps: number): string {
  return `${steps} steps, ${env.organisms.length} organisms alive`;
}

/** Each organism in a cell, with the simple fields that its species added, and then the nutrients. */
export function inspect({ env, kinds }: Culture, x: number, y: number): Facts {
  const position = new Point2(x, y);
  const facts: [string, string][] = [];
  const cell = env.dish.cellAt(position);
  for (const organism of env.organisms) {
    if (Bacterium.cellOf(organism) !== cell) continue;
    facts.push(["Organism", nameOf(organism.constructor as Species, kinds)]);
    for (const [field, value] of Object.entries(organism)) {
      if (isSimple(value)) facts.push([field, String(value)]);
    }
  }
  return [...facts, ["Nutrients", String(env.getNutrients(position))]];
}

function isSimple(value: unknown): boolean {
  return Object(value) !== value || value instanceof Point2 || value instanceof Vector2;
}

// A terminal may be dark or light, so the greys could vanish in it. The symbols tell the amount.
function restyle(span: Span | string): Span {
  const { text, colour } = span as Span;
  const isNutrient = NUTRIENT_INKS.some((ink: Ink): boolean => ink.colour === colour);
  return isNutrient ? { text, dim: true } : { text, colour, bold: true };
}

function makeInk(species: Species, label: string, usualColour: string): Ink {
  // Only what the class declares itself: a new species must not pass for the one that it extends.
  const own: { symbol?: unknown; colour?: unknown; color?: unknown } = { ...species };
  const { symbol = [...label][0] ?? "?", colour = own.color ?? usualColour } = own;
  if (typeof symbol !== "string" || !/^[^\p{C}\p{Zl}\p{Zp}]$/u.test(symbol)) {
    throw new InputError(`${label}.symbol must be one character, not ${quote(symbol)}`);
  }
  if (typeof colour !== "string" || !/^(#[\da-f]{3}|#[\da-f]{6}|[a-z]+)$/i.test(colour)) {
    throw new InputError(`${label}.colour must be like "#d33" or "tomato", not ${quote(colour)}`);
  }
  return { symbol, colour, label };
}
