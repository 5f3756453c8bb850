import { InputError } from "../../engine/errors.ts";
import { type ParamsOf, param } from "../../engine/params.ts";
import { integer, number } from "../../engine/shape.ts";
import { plural } from "../../engine/text.ts";
import { CAVES } from "./caves.ts";

/** The hunter and the Wumpus each need a cave to themselves. */
const SPARE_CAVES = CAVES.length - 2;

export const schema = {
  pits: param(integer(0, SPARE_CAVES), 2, "caves with a bottomless pit"),
  bats: param(integer(0, SPARE_CAVES), 2, "caves with a colony of bats"),
  arrows: param(integer(0, 1000), 5, "arrows that the hunter starts with"),
  scareChance: param(number(0, 1), 0.25, "chance that a woken Wumpus flees instead of eating"),
};

export type WumpusParams = ParamsOf<typeof schema>;

export function settle(params: WumpusParams): WumpusParams {
  const { pits, bats } = params;
  if (pits + bats <= SPARE_CAVES) return params;
  const hazards = `${plural(pits, "pit")} and ${plural(bats, "bat colony", "bat colonies")}`;
  throw new InputError(
    `${hazards} don't fit in ${CAVES.length} caves: the hunter and the Wumpus need one each, so pits and bats together must be at most ${SPARE_CAVES}`,
    [pits > bats ? "pits" : "bats"],
  );
}
