/** How a raster's inks look on the page. Figures are drawn on a square of 1, and differ in shape as well as in colour. */
import type { Ink } from "../../engine/drawing.ts";

export type Pen = CanvasRenderingContext2D;
export type Figure = (pen: Pen, ink: Ink) => void;

export interface LegendEntry {
  readonly label: string;
  readonly inks: readonly number[];
}

export interface Skin {
  /** Inks from this one on are agents, which a selection follows. */
  readonly firstAgent?: number;
  /** The colour of a cell that is too small for a figure, or has none. The board shows through it. */
  ground(ink: Ink, index: number): string;
  figure(ink: Ink, index: number): Figure | null;
  legend(palette: readonly Ink[]): readonly LegendEntry[];
}

export const DARK: string = "#20222e";
const MAX_LEGEND = 20;

/** Any world's own colours, with its symbols on them. */
export const PLAIN_SKIN: Skin = {
  ground: (ink: Ink): string => ink.colour,
  figure: (ink: Ink): Figure | null => (/[\s.]/.test(ink.symbol) ? null : lettered),
  legend: legendOf,
};

/** An entry for each label from ink `first` on. */
export function legendOf(palette: readonly Ink[], first: number = 0): LegendEntry[] {
  const labels = palette.map((ink: Ink): string => ink.label);
  return [...new Set(labels.slice(first))]
    .slice(0, MAX_LEGEND)
    .map((label: string): LegendEntry => ({ label, inks: [labels.indexOf(label, first)] }));
}

/** A tile with the ink's symbol. */
export function lettered(pen: Pen, ink: Ink): void {
  tile(pen, ink.colour, 0.04, 0.2);
  // The pen gives any CSS colour back as #rrggbb, whose green says well enough how light it is.
  pen.fillStyle = Number.parseInt(String(pen.fillStyle).slice(3, 5), 16) > 150 ? DARK : "#fff";
  pen.scale(0.01, 0.01);
  Object.assign(pen, { font: "700 68px system-ui", textAlign: "center", textBaseline: "middle" });
  pen.fillText(ink.symbol, 50, 54);
}

export function tile(pen: Pen, colour: string, margin: number, radii: number | number[]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(margin, margin, 1 - 2 * margin, 1 - 2 * margin, radii);
  pen.fill();
}

export function disc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** An eye that looks toward (`dx`, `dy`). */
export function eye(pen: Pen, x: number, y: number, dx: number = 0, dy: number = 0): void {
  disc(pen, "#fff", x, y, 0.14);
  disc(pen, DARK, x + 0.04 * dx, y + 0.04 * dy, 0.075);
}
