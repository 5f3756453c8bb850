/** A simulation as an animated GIF. */
import { rgb } from "d3-color";
import { type Encoder, GIFEncoder } from "gifenc";
import type { Ink, Raster } from "../engine/drawing.ts";

const MAX_FRAMES = 512;
const MAX_KEPT_BYTES = 128 * 2 ** 20;
/** Cells are enlarged until the longer side nears this many pixels. */
const SIDE = 480;
const MAX_CELL = 24;
const FRAME_MS = 80;
const LAST_FRAME_MS = 1500;

/**
 * Gathers a frame for each step. Nobody knows in advance how long a run will be, so whenever there
 * are too many frames every second one is dropped, and they stay evenly spaced.
 */
export class GifWriter {
  #frames: Raster[] = [];
  #offered: number = 0;
  #every: number = 1;

  /** How many steps apart the frames are. */
  get every(): number {
    return this.#every;
  }

  /** Call at the start and after each step. `draw` is called only if the frame is wanted. */
  add(draw: () => Raster): void {
    if (this.#offered++ % this.#every !== 0) return;
    const frame = draw();
    const count = this.#frames.push(frame);
    if (count <= MAX_FRAMES && count * frame.cells.length <= MAX_KEPT_BYTES) return;
    this.#frames = this.#frames.filter((_: Raster, index: number): boolean => index % 2 === 0);
    this.#every *= 2;
  }

  /** The file's bytes. `drawLast` gives the final step, which is shown even if it falls between frames. */
  finish(
    drawLast: () => Raster,
    onFrame?: (done: number, count: number) => void,
  ): Uint8Array<ArrayBuffer> {
    const endsOnFrame = (this.#offered - 1) % this.#every === 0 && this.#offered > 0;
    const frames = endsOnFrame ? this.#frames : [...this.#frames, drawLast()];
    const encoder = GIFEncoder();
    frames.forEach((frame: Raster, index: number): void => {
      const delay = index === frames.length - 1 ? LAST_FRAME_MS : FRAME_MS;
      writeFrame(encoder, frame, frames[index - 1], delay);
      onFrame?.(index + 1, frames.length);
    });
    encoder.finish();
    return encoder.bytes();
  }
}

/** Cells that have not changed since `previous` are left transparent, which packs far smaller. */
function writeFrame(
  encoder: Encoder,
  frame: Raster,
  previous: Raster | undefined,
  delay: number,
): void {
  const { width, height } = frame;
  const scale = Math.max(1, Math.min(MAX_CELL, Math.floor(SIDE / Math.max(width, height))));
  const palette = frame.palette.map(channelsOf);
  const clear = palette.length;
  const transparent = clear < 256 && previous !== undefined && sameInks(frame, previous);
  const cells = transparent ? changes(frame.cells, previous.cells, clear) : frame.cells;
  if (transparent) palette.push([0, 0, 0]);
  encoder.writeFrame(enlarge(cells, width, scale), width * scale, height * scale, {
    palette,
    delay,
    transparent,
    transparentIndex: clear,
    dispose: 1,
    colorDepth: Math.max(2, Math.ceil(Math.log2(palette.length))),
  });
}

function channelsOf(ink: Ink): number[] {
  const { r, g, b } = rgb(ink.colour).clamp();
  return [r, g, b];
}

function sameInks(frame: Raster, previous: Raster): boolean {
  return previous.palette.every(
    (ink: Ink, index: number): boolean => ink.colour === frame.palette[index]?.colour,
  );
}

function changes(cells: Uint8Array, before: Uint8Array, clear: number): Uint8Array {
  const changed = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    changed[cell] = cells[cell] === before[cell] ? clear : cells[cell];
  }
  return changed;
}

function enlarge(cells: Uint8Array, width: number, scale: number): Uint8Array {
  if (scale === 1) return cells;
  const pixels = new Uint8Array(cells.length * scale * scale);
  const line = width * scale;
  for (let row = 0, top = 0; row < cells.length; row += width, top += line * scale) {
    for (let x = 0; x < line; x++) pixels[top + x] = cells[row + Math.floor(x / scale)];
    for (let copy = 1; copy < scale; copy++) pixels.copyWithin(top + copy * line, top, top + line);
  }
  return pixels;
}
