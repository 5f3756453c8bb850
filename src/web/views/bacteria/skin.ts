import type { Ink } from "../../../engine/drawing.ts";
import {
  DARK,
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

/** Mostly mouth. */
function eater(pen: Pen, { colour }: Ink): void {
  disc(pen, colour, 0.5, 0.5, 0.47);
  pen.fillStyle = DARK;
  pen.fill(new Path2D("M.22 .56 H.78 a.28 .27 0 0 1 -.56 0z"));
  pen.fillStyle = "#fff";
  pen.fill(new Path2D("M.3 .555 l.09 .14 .09 -.14z M.52 .555 l.09 .14 .09 -.14z"));
  eye(pen, 0.34, 0.33, 0, 1);
  eye(pen, 0.66, 0.33, 0, 1);
}

/** A jellyfish that looks where it is going. */
function floater(pen: Pen, { colour }: Ink): void {
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 0.11, lineCap: "round" });
  pen.fill(new Path2D("M.04 .52 a.46 .48 0 0 1 .92 0 q0 .12 -.12 .12 H.16 q-.12 0 -.12 -.12z"));
  pen.stroke(new Path2D("M.27 .6 q.04 .2 -.07 .29 M.5 .6 V.93 M.73 .6 q-.04 .2 .07 .29"));
  eye(pen, 0.34, 0.37, 0, -1);
  eye(pen, 0.66, 0.37, 0, -1);
}

/** Halfway to being two. */
function divider(pen: Pen, { colour }: Ink): void {
  disc(pen, colour, 0.35, 0.65, 0.33);
  disc(pen, colour, 0.65, 0.35, 0.33);
  eye(pen, 0.33, 0.67);
  eye(pen, 0.67, 0.33);
}

const FIGURES: ReadonlyMap<string, Figure> = new Map([
  ["Eater", eater],
  ["Floater", floater],
  ["Divider", divider],
]);

export const SKIN: Skin = {
  firstAgent: FIRST_ORGANISM,
  // Grey that lets the board through: from white to dark on a light page, and from black on a dark one.
  ground: (ink: Ink, index: number): string =>
    index < FIRST_ORGANISM ? `rgb(86 96 122 / ${0.08 + index / 9})` : ink.colour,
  figure: (ink: Ink, index: number): Figure | null =>
    index < FIRST_ORGANISM ? null : (FIGURES.get(ink.label) ?? lettered),
  legend: (palette: readonly Ink[]): LegendEntry[] => [
    ...legendOf(palette, FIRST_ORGANISM),
    { label: "nutrients, 0 to 8", inks: [0, 2, 4, 6, 8] },
  ],
};
