import type { Ink, Raster } from "../../engine/drawing.ts";
import { type Pen, type Skin, tile } from "./skin.ts";

/** Cells smaller than this, in the screen's own pixels, are plain squares of colour. */
const MIN_FIGURE = 7.5;
/** Small figures are drawn larger and scaled down, which keeps them sharp. */
const MIN_STAMP = 20;
const MAX_CANVAS = 4096;
/** A finer grid is thinned, since painting cells that no one can see would hold up the page. */
const MAX_CELLS_A_PIXEL = 1.5;

/** Draws rasters on a canvas: the ground as one scaled image cut into tiles, and then the figures, each from a ready stamp. */
export class Painter {
  readonly #pen: Pen;
  readonly #skin: Skin;
  readonly #ground: Pen = penOf(1, 1);
  #pixels: ImageData = new ImageData(1, 1);
  #colours: Uint32Array = new Uint32Array(0);
  #stamps: (HTMLCanvasElement | null)[] = [];
  #tiles: CanvasPattern | string = "";
  #prepared: string = "";

  constructor(canvas: HTMLCanvasElement, skin: Skin) {
    this.#pen = canvas.getContext("2d") as Pen;
    this.#skin = skin;
  }

  /** `room` is the canvas's width in the screen's own pixels. */
  draw(whole: Raster, room: number): void {
    const raster = thinned(whole, Math.floor(whole.width / (MAX_CELLS_A_PIXEL * room)));
    const { width, height, cells } = raster;
    const side = sideOf(raster, room);
    this.#prepare(raster, side);
    const pen = this.#pen;
    // Crisp edges suit cells that are stretched, and would drop some of those that are squeezed.
    pen.canvas.style.imageRendering = side === 1 && room > width * 1.5 ? "pixelated" : "auto";
    const pixels = new Uint32Array(this.#pixels.data.buffer);
    const colours = this.#colours;
    for (let cell = 0; cell < cells.length; cell++) pixels[cell] = colours[cells[cell]];
    (side === 1 ? pen : this.#ground).putImageData(this.#pixels, 0, 0);
    if (side === 1) return;
    pen.clearRect(0, 0, width * side, height * side);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.#ground.canvas, 0, 0, width * side, height * side);
    Object.assign(pen, { fillStyle: this.#tiles, globalCompositeOperation: "destination-in" });
    pen.fillRect(0, 0, width * side, height * side);
    pen.globalCompositeOperation = "source-over";
    for (let cell = 0; cell < cells.length; cell++) {
      const stamp = this.#stamps[cells[cell]];
      if (stamp) pen.drawImage(stamp, (cell % width) * side, Math.floor(cell / width) * side);
    }
  }

  #prepare({ width, height, palette }: Raster, side: number): void {
    const key = JSON.stringify([width, height, side, palette]);
    if (key === this.#prepared) return;
    this.#prepared = key;
    Object.assign(this.#pen.canvas, { width: width * side, height: height * side });
    if (side > 1) Object.assign(this.#ground.canvas, { width, height });
    this.#pixels = new ImageData(width, height);
    const cutter = penOf(side, side);
    cutter.scale(side, side);
    tile(cutter, "#000", 0.04, 0.2);
    this.#tiles = this.#pen.createPattern(cutter.canvas, "repeat") as CanvasPattern;
    this.#stamps = palette.map((ink: Ink, index: number): HTMLCanvasElement | null => {
      const figure = side > 1 && this.#skin.figure(ink, index);
      if (!figure) return null;
      const pen = penOf(side, side);
      pen.scale(side, side);
      figure(pen, ink);
      return pen.canvas;
    });
    // The browser reads the colours, whatever CSS they are written in.
    const swatches = penOf(palette.length, 1);
    palette.forEach((ink: Ink, index: number): void => {
      swatches.fillStyle = this.#skin.ground(ink, index);
      // A figure stands on a pale tile of its own colour.
      swatches.globalAlpha = this.#stamps[index] ? 0.18 : 1;
      swatches.fillRect(index, 0, 1, 1);
    });
    this.#colours = new Uint32Array(swatches.getImageData(0, 0, palette.length, 1).data.buffer);
  }
}

/** Every `stride`th cell of every `stride`th row. */
function thinned(raster: Raster, stride: number): Raster {
  if (stride < 2) return raster;
  const [width, height] = [Math.ceil(raster.width / stride), Math.ceil(raster.height / stride)];
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      cells[y * width + x] = raster.cells[(y * raster.width + x) * stride];
  return { ...raster, width, height, cells };
}

/** The pixels along one side of a cell, on a canvas that no browser finds too large. */
function sideOf({ width, height }: Raster, room: number): number {
  const [shown, most] = [
    room / width,
    Math.min(128, Math.floor(MAX_CANVAS / Math.max(width, height))),
  ];
  if (Math.min(shown, most) < MIN_FIGURE) return 1;
  return Math.min(most, Math.max(Math.ceil(shown), width * height < 5000 ? MIN_STAMP : 0));
}

function penOf(width: number, height: number): Pen {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d") as Pen;
}
