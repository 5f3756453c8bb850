import type { Ink } from "../../../engine/drawing.ts";
import {
  disc,
  eye,
  type Figure,
  type LegendEntry,
  legendOf,
  lettered,
  type Pen,
  type Skin,
} from "../../simulation/skin.ts";

/** Inks below this are amounts of nutrients, and the rest are organisms. */
export const FIRST_ORGANISM: number = 9;

function eater(pen: Pen, { colour }: Ink): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D("M.5 .58 L.97 .48 A.48 .48 0 1 0 .84 .84z"));
  eye(pen, 0.5, 0.3, 1, 0);
}

function floater(pen: Pen, { colour }: Ink): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D("M.05 .47 a.45 .45 0 0 1 .9 0 V.98 L.72 .78 .5 .98 .28 .78 .05 .98z"));
  eye(pen, 0.33, 0.42, 0, -1);
  eye(pen, 0.67, 0.42, 0, -1);
}

function divider(pen: Pen, { colour }: Ink): void {
  disc(pen, colour, 0.35, 0.65, 0.34);
  disc(pen, colour, 0.65, 0.35, 0.34);
  eye(pen, 0.33, 0.67);
  eye(pen, 0.67, 0.33);
}

const FIGURES: ReadonlyMap<string, Figure> = new Map([
  ["Eater", eater],
  ["Floater", floater],
  ["Divider", divider],
]);

export const SKIN: Skin = {
  // Grey that lets the board through: from white to dark on a light page, and from black on a dark one.
  ground: (ink: Ink, index: number): string =>
    index < FIRST_ORGANISM ? `rgb(74 81 100 / ${index / 8})` : ink.colour,
  figure: (ink: Ink, index: number): Figure | null =>
    index < FIRST_ORGANISM ? null : (FIGURES.get(ink.label) ?? lettered),
  legend: (palette: readonly Ink[]): LegendEntry[] => [
    ...legendOf(palette, FIRST_ORGANISM),
    { label: "nutrients, 0 to 8", inks: [0, 2, 4, 6, 8] },
  ],
};
