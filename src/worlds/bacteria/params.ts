import { InputError } from "../../engine/errors.ts";
import { type ParamsOf, param } from "../../engine/params.ts";
import * as shape from "../../engine/shape.ts";
import { plural, quote } from "../../engine/text.ts";
import { MAX_CELLS } from "../../space/grid.ts";
import { MAX_NUTRIENTS } from "./dish.ts";

/** How 0 to 8 nutrients are written. */
export const NUTRIENT_SYMBOLS: string = " .,:;il#@";

const MAX_SIDE = 10_000;

const placement = shape.object({
  kind: shape.text(),
  x: shape.integer(0, MAX_SIDE - 1),
  y: shape.integer(0, MAX_SIDE - 1),
});

export type Placement = shape.ValueOf<typeof placement>;

const CLASSIC: readonly Placement[] = [
  { kind: "Eater", x: 3, y: 3 },
  { kind: "Floater", x: 18, y: 6 },
  { kind: "Floater", x: 10, y: 5 },
  { kind: "Divider", x: 0, y: 7 },
  { kind: "Divider", x: 7, y: 0 },
  { kind: "Divider", x: 20, y: 3 },
];

export const schema = {
  width: param(shape.integer(1, MAX_SIDE), 40, "columns"),
  height: param(shape.integer(1, MAX_SIDE), 8, "rows"),
  environment: param(shape.choice("uniform", "gradient", "hill"), "hill", "how the nutrients lie"),
  initialNutrients: param(
    shape.integer(0, MAX_NUTRIENTS),
    MAX_NUTRIENTS,
    "nutrients in each cell of a uniform environment",
  ),
  organisms: param(
    shape.list(placement, MAX_CELLS),
    CLASSIC,
    'organisms in given cells, as [{"kind": "Eater", "x": 3, "y": 3}]',
  ),
  scatter: param(
    shape.table(shape.integer(0, MAX_CELLS)),
    {},
    "organisms in random cells, as Eater=20,Divider=5",
  ),
  nutrients: param(
    shape.nullable(shape.list(shape.text(MAX_SIDE), MAX_SIDE)),
    null,
    "each cell's nutrients, in place of the environment's: rows of digits or of symbols",
  ),
};

export type BacteriaParams = ParamsOf<typeof schema>;

/** The six default organisms were placed for the default dish, and go when any of these is set. */
const SCENE = [
  "width",
  "height",
  "environment",
  "initialNutrients",
  "organisms",
  "scatter",
] as const;

export function settle(params: BacteriaParams, given: Partial<BacteriaParams>): BacteriaParams {
  const isGiven = (name: keyof BacteriaParams): boolean => given[name] !== undefined;
  const organisms = SCENE.some(isGiven) && !isGiven("organisms") ? [] : params.organisms;
  // Only a uniform environment has a use for initialNutrients, so that must be the one meant.
  const uniform = isGiven("initialNutrients") && !isGiven("environment");
  const settled = { ...params, organisms, environment: uniform ? "uniform" : params.environment };
  checkRoom(settled);
  checkPlacements(settled);
  checkNutrients(settled);
  return settled;
}

/** The nutrients that a symbol or a digit stands for, or -1. */
export function amountOf(symbol: string): number {
  return Math.max(NUTRIENT_SYMBOLS.indexOf(symbol), "012345678".indexOf(symbol));
}

function checkRoom({ width, height, organisms, scatter }: BacteriaParams): void {
  const [grid, cells] = [`a ${width}x${height} grid`, width * height];
  if (cells > MAX_CELLS) {
    throw new InputError(`${grid} is too large: the limit is ${MAX_CELLS} cells`, ["width"]);
  }
  const scattered = Object.values(scatter).reduce((a: number, b: number): number => a + b, 0);
  if (scattered > 0 && organisms.length + scattered > cells) {
    const all = organisms.length + scattered;
    throw new InputError(`${all} organisms don't fit in the ${plural(cells, "cell")} of ${grid}`, [
      "scatter",
    ]);
  }
}

function checkPlacements({ width, height, organisms }: BacteriaParams): void {
  const taken = new Set<number>();
  organisms.forEach(({ x, y }: Placement, index: number): void => {
    const refuse = (cause: string): never => {
      throw new InputError(`organisms[${index}] at (${x}, ${y}) ${cause}`, ["organisms", index]);
    };
    if (x >= width || y >= height) refuse(`is off the ${width}x${height} grid, counting from 0`);
    if (taken.has(y * width + x)) refuse("is in the same cell as an earlier one");
    taken.add(y * width + x);
  });
}

function checkNutrients({ width, height, nutrients }: BacteriaParams): void {
  if (nutrients === null) return;
  if (nutrients.length !== height) {
    const rows = plural(nutrients.length, "row");
    throw new InputError(`nutrients has ${rows}, but the height is ${height}`, ["nutrients"]);
  }
  nutrients.forEach((row: string, y: number): void => {
    const refuse = (cause: string): never => {
      throw new InputError(`nutrients[${y}] has ${cause}`, ["nutrients", y]);
    };
    const wrong = [...row].find((symbol: string): boolean => amountOf(symbol) < 0);
    if (wrong) refuse(`${quote(wrong)}: write digits from 0 to 8, or "${NUTRIENT_SYMBOLS}"`);
    if (row.length !== width) refuse(`${plural(row.length, "cell")}, but the width is ${width}`);
  });
}
