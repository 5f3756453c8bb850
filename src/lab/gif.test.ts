import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { rain } from "../../tests/support/worlds.ts";
import { Run } from "../engine/run.ts";
import { GifWriter } from "./gif.ts";

/** Films some steps of rain, and plays the file with an independent decoder. */
function film(width, steps) {
  const run = new Run(rain, { seed: 1, params: { width } });
  const writer = new GifWriter();
  const draw = () => rain.raster(run.state);
  do writer.add(draw);
  while (run.steps < steps && run.step());
  const gif = new GifReader(writer.finish(draw));
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
  const scale = gif.width / width;
  const symbolAt = (x, y) => (pixels[(y * gif.width + x) * scale * 4] === 255 ? "." : "o");
  const rows = [0, 1, 2, 3].map((y) =>
    Array.from({ length: width }, (_, x) => symbolAt(x, y)).join(""),
  );
  return { frames: gif.numFrames(), rows, run };
}

test("there is a frame for the start and for each step, and they add up to the last picture", () => {
  const { frames, rows, run } = film(8, 20);
  expect([frames, rows]).toEqual([21, run.picture()]);
});

test("a long run is thinned evenly, and still ends on its last step", () => {
  const { frames, rows, run } = film(600, 1201);
  expect([frames, rows]).toEqual([302, run.picture()]);
});
