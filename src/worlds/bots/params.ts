import { InputError } from "../../engine/errors.ts";
import { type ParamsOf, param } from "../../engine/params.ts";
import * as shape from "../../engine/shape.ts";
import { plural, quote } from "../../engine/text.ts";
import { USUAL_TURN_CHANCE } from "./brain.ts";

const MAX_SIDE = 2000;
const MAX_BOTS = 200_000;
const MAX_REST = 1_000_000;

export const BLOCK_SYMBOL: string = "#";

export const schema = {
  width: param(shape.integer(1, MAX_SIDE), 40, "columns of the grid"),
  height: param(shape.integer(1, MAX_SIDE), 40, "rows of the grid"),
  blocks: param(shape.integer(0, MAX_SIDE * MAX_SIDE), 150, "blocks to gather"),
  bots: param(shape.integer(0, MAX_BOTS), 20, "bots that gather them"),
  brain: param(shape.text(), "classic", "the bots' brain: classic, best, or a class from --code"),
  turnChance: param(shape.number(0, 1), USUAL_TURN_CHANCE, "chance that a wandering bot turns"),
  firstRest: param(shape.integer(1, MAX_REST), 10, "the first tick on which a bot is not tired"),
  rest: param(shape.integer(1, MAX_REST), 6, "ticks from a take or drop until it is not tired"),
  layout: param(
    shape.nullable(shape.list(shape.text(2 * MAX_SIDE), MAX_SIDE, 1)),
    null,
    "a drawn start, in rows: # block, . space, ^ > v < bot",
  ),
};

export type BotsParams = ParamsOf<typeof schema>;

export function settle(params: BotsParams, given: Partial<BotsParams>): BotsParams {
  const settled = params.layout === null ? params : fitLayout(params, params.layout, given);
  const { width, height, blocks, bots } = settled;
  if (blocks + bots > width * height) {
    throw new InputError(
      `${plural(blocks, "block")} and ${plural(bots, "bot")} don't fit on the ${plural(width * height, "cell")} of a ${width}x${height} grid`,
      ["blocks"],
    );
  }
  return settled;
}

/** A layout sets the size and the counts that were not given. Larger counts are made up at random. */
function fitLayout(
  params: BotsParams,
  rows: readonly string[],
  given: Partial<BotsParams>,
): BotsParams {
  const layout = rows.map((row: string): string => row.replace(/\s/g, ""));
  const { width = layout[0].length, height = layout.length } = given;
  checkLayout(layout, width, height);
  const drawn = { blocks: countIn(layout, /#/g), bots: countIn(layout, /[\^>v<]/g) };
  const usualBots = Math.min(params.bots, width * height - drawn.blocks);
  const { blocks = drawn.blocks, bots = drawn.bots || usualBots } = given;
  const counts = { blocks, bots };
  for (const name of ["blocks", "bots"] as const) {
    schema[name].read(counts[name], [name]);
    if (counts[name] >= drawn[name]) continue;
    throw new InputError(`${name} is ${counts[name]}, but the layout has ${drawn[name]}`, [name]);
  }
  return { ...params, layout, width, height, blocks, bots };
}

function checkLayout(layout: readonly string[], width: number, height: number): void {
  schema.width.read(width, ["the layout's width"]);
  if (layout.length !== height) {
    const cause = `the layout has ${plural(layout.length, "row")}, but height is ${height}`;
    throw new InputError(cause, ["layout"]);
  }
  layout.forEach((row: string, line: number): void => {
    const refuse = (cause: string): never => {
      throw new InputError(`row ${line + 1} of the layout has ${cause}`, ["layout", line]);
    };
    const stranger = row.match(/[^.#^>v<]/u);
    if (stranger)
      refuse(`${quote(stranger[0])}: use # for a block, . for space, ^ > v < for a bot`);
    if (row.length !== width) refuse(`${plural(row.length, "cell")}, but the width is ${width}`);
  });
}

function countIn(layout: readonly string[], symbols: RegExp): number {
  const add = (total: number, row: string): number => total + (row.match(symbols)?.length ?? 0);
  return layout.reduce(add, 0);
}
