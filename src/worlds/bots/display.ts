/** The yard as a picture, as a status line, and as facts about one cell. */
import type { Ink, Raster } from "../../engine/drawing.ts";
import { plural } from "../../engine/text.ts";
import type { Facts } from "../../engine/world.ts";
import type { Bot } from "./bot.ts";
import { DIRECTIONS, type Direction } from "./direction.ts";
import { BLOCK_SYMBOL } from "./params.ts";
import { BLOCK } from "./vision.ts";
import type { Yard } from "./yard.ts";

function botInks(label: string, colour: string, arrows: string): Ink[] {
  return DIRECTIONS.map(
    ({ symbol, index }: Direction): Ink => ({ symbol, colour, label, fancy: arrows[index] }),
  );
}

/** Space and block have the numbers that the floor gives them. Then come the bots, by load and direction. */
const PALETTE: readonly Ink[] = [
  { symbol: ".", colour: "#f3eee2", label: "space", fancy: "·" },
  { symbol: BLOCK_SYMBOL, colour: "#b9803f", label: "block", fancy: "■" },
  ...botInks("bot", "#1c7ed6", "△▷▽◁"),
  ...botInks("bot with a block", "#d6336c", "▲▶▼◀"),
];
const FIRST_BOT_INK = 2;

export function raster({ floor, bots }: Yard): Raster {
  const { width, height } = floor;
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    cells.set(floor.cells.subarray(floor.indexOf(0, y), floor.indexOf(width, y)), y * width);
  }
  for (const { x, y, direction, hasBlock } of bots) {
    cells[y * width + x] = FIRST_BOT_INK + (hasBlock ? DIRECTIONS.length : 0) + direction.index;
  }
  return { width, height, cells, palette: PALETTE };
}

export function status(yard: Yard, ticks: number): string {
  const { neighbours, clusters, carried } = yard.metrics();
  const piles = `${plural(clusters, "pile")}, ${neighbours.toFixed(2)} neighbours a block`;
  return `${plural(ticks, "tick")}, ${piles}, ${carried} carried`;
}

export function inspect({ floor, bots }: Yard, x: number, y: number): Facts {
  const number = bots.findIndex((bot: Bot): boolean => bot.x === x && bot.y === y);
  if (number >= 0) return [["Bot", String(number + 1)], ...factsOf(bots[number])];
  const index = floor.indexOf(x, y);
  return [
    ["Here", floor.cells[index] === BLOCK ? "block" : "space"],
    ["Blocks around", String(floor.blocksAround(index))],
  ];
}

function factsOf(bot: Bot): Facts {
  const knowledge = bot.look();
  const answer = (truth: boolean): string => (truth ? "yes" : "no");
  return [
    ["Brain", bot.brain.constructor.name],
    ["Location", knowledge.location.toString()],
    ["Direction", knowledge.direction.name],
    ["Ahead", `${knowledge.see(1, -1)}, ${knowledge.see(1, 0)}, ${knowledge.see(1, 1)}`],
    ["Vision", knowledge.vision.join("\n")],
    ["hasMoved", answer(knowledge.hasMoved)],
    ["isTired", answer(knowledge.isTired)],
    ["hasBlock", answer(knowledge.hasBlock)],
    ["canTake", answer(knowledge.canTake)],
    ["canDrop", answer(knowledge.canDrop)],
  ];
}
