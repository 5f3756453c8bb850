import {
  type DisplayOptions,
  type Ink,
  type Line,
  linesOfRaster,
  type Raster,
  rowsOf,
  type Span,
} from "../../engine/drawing.ts";
import type { Facts, Kinds } from "../../engine/world.ts";
import { Point2, Vector2 } from "../../space/plane.ts";
import { Bacterium } from "./bacterium.ts";
import { nameOf } from "./census.ts";
import type { Culture, Species } from "./culture.ts";
import type { Environment } from "./environment.ts";
import { NUTRIENT_INKS, Palette } from "./palette.ts";

export function raster({ env, kinds }: Culture): Raster {
  const { width, height, organisms } = env;
  const palette = new Palette(kinds);
  const cells = env.dish.nutrients();
  // Backward, so that the earliest in a shared cell ends up on top.
  for (let at = organisms.length - 1; at >= 0; at--) {
    const organism = organisms[at];
    cells[Bacterium.cellOf(organism)] = palette.indexOf(organism);
  }
  return { width, height, cells, palette: palette.inks };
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
