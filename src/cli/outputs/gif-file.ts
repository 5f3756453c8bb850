import { writeFileSync } from "node:fs";
import type { Raster } from "../../engine/drawing.ts";
import type { Run } from "../../engine/run.ts";
import type { Simulation } from "../../engine/world.ts";
import { GifWriter } from "../../lab/gif.ts";
import { createFile } from "../../node/files.ts";
import { Progress } from "../progress.ts";
import type { Output } from "./output.ts";

/** `--gif`: written at the end, when it is known how many frames there are. */
export class GifFile implements Output {
  readonly #file: number;
  readonly #writer: GifWriter = new GifWriter();
  #draw: (() => Raster) | null = null;

  constructor(path: string, force: boolean) {
    this.#file = createFile(path, force);
  }

  follow(run: Run): void {
    this.#draw = (): Raster => (run.world as Simulation).raster(run.state);
    this.#writer.add(this.#draw);
  }

  finish(): void {
    if (this.#draw === null) return;
    const progress = new Progress("frames");
    const onFrame = (done: number, count: number): void => progress.update(done, done / count);
    writeFileSync(this.#file, this.#writer.finish(this.#draw, onFrame));
    progress.clear();
    const { every } = this.#writer;
    if (every > 1) process.stderr.write(`The GIF shows one step in ${every}.\n`);
  }
}
