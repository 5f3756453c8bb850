import type { Ink } from "../../../engine/drawing.ts";
import {
  eye,
  type Figure,
  type LegendEntry,
  legendOf,
  type Pen,
  type Skin,
  tile,
} from "../../simulation/skin.ts";

export const SPACE: number = 0;
export const BLOCK: number = 1;
/** Bots that face north, east, south and west, and then the same with a block. */
export const FIRST_BOT: number = 2;
const FIRST_CARRIER = 6;

const FLOOR = "rgb(60 150 165 / 0.12)";
const WOOD = "#d9a55f";

function block(pen: Pen, { colour }: Ink): void {
  tile(pen, colour, 0.04, 0.14);
  tile(pen, WOOD, 0.17, 0.06);
}

function bot(index: number): Figure {
  return (pen: Pen, { colour }: Ink): void => {
    pen.translate(0.5, 0.5);
    pen.rotate(((index - FIRST_BOT) * Math.PI) / 2);
    pen.translate(-0.5, -0.5);
    tile(pen, colour, 0.02, [0.46, 0.46, 0.12, 0.12]);
    eye(pen, 0.33, 0.32, 0, -1);
    eye(pen, 0.67, 0.32, 0, -1);
    pen.fillStyle = "#ffe2b0";
    if (index >= FIRST_CARRIER) pen.fillRect(0.28, 0.55, 0.44, 0.36);
  };
}

export const SKIN: Skin = {
  firstAgent: FIRST_BOT,
  ground: (ink: Ink, index: number): string => (index === SPACE ? FLOOR : ink.colour),
  figure: (_: Ink, index: number): Figure | null =>
    index === SPACE ? null : index === BLOCK ? block : bot(index),
  legend: (palette: readonly Ink[]): LegendEntry[] => legendOf(palette, BLOCK),
};
