/** Fits a world's board into the room that a terminal has. */
import { type RGBColor, rgb } from "d3-color";
import type { DisplayOptions, Ink, Line, Raster, Span } from "../../engine/drawing.ts";
import type { Run } from "../../engine/run.ts";
import { hasColour, textOf } from "./paint.ts";

/** A simulation that is too large is drawn small in colour, or else cut. Only a game itself knows which part matters. */
export function fitBoard(
  { world, state }: Run,
  options: DisplayOptions,
  columns: number,
  rows: number,
): Line[] {
  if (world.type === "game") return world.display(state, { ...options, fit: { columns, rows } });
  const raster = world.raster(state);
  const board = hasColour && raster.width > columns ? null : world.display(state, options);
  if (board && board.length <= rows && raster.width <= columns) return board;
  if (hasColour || !board) return miniature(raster, columns, rows);
  const kept = board
    .slice(0, rows - 1)
    .map((line: Line): Line => [line.map(textOf).join("").slice(0, columns)]);
  return [...kept, ["(Only the top left fits here.)"]];
}

/** Each character is two pixels, one above the other, and each pixel the mean colour of a square of cells. */
function miniature(raster: Raster, columns: number, rows: number): Line[] {
  const scale = Math.max(1, raster.width / columns, raster.height / (rows * 2));
  const [width, height] = [
    Math.floor(raster.width / scale) || 1,
    Math.floor(raster.height / scale) || 1,
  ];
  const colours = raster.palette.map((ink: Ink): RGBColor => rgb(ink.colour));
  const pixel = (x: number, y: number): string | undefined =>
    y < height
      ? meanColour(raster, colours, x / width, y / height, (x + 1) / width, (y + 1) / height)
      : undefined;
  const line = (_: unknown, row: number): Line =>
    Array.from(
      { length: width },
      (_: unknown, x: number): Span => ({
        text: "▀",
        colour: pixel(x, row * 2),
        background: pixel(x, row * 2 + 1),
      }),
    );
  return Array.from({ length: Math.ceil(height / 2) }, line);
}

/** The edges are shares of the raster's width and height. */
function meanColour(
  { width, height, cells }: Raster,
  colours: readonly RGBColor[],
  left: number,
  top: number,
  right: number,
  bottom: number,
): string {
  let [red, green, blue, count] = [0, 0, 0, 0];
  for (let y = Math.round(top * height); y < Math.round(bottom * height); y++) {
    for (let x = Math.round(left * width); x < Math.round(right * width); x++, count++) {
      const colour = colours[cells[y * width + x]];
      red += colour.r;
      green += colour.g;
      blue += colour.b;
    }
  }
  // Coarse shades keep the number of different colours small.
  const shade = (sum: number): number => Math.round(sum / count / 17) * 17;
  return rgb(shade(red), shade(green), shade(blue)).formatHex();
}
