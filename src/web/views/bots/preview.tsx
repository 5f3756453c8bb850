import type { JSX } from "preact";
import type { Preview } from "../../shell/view.ts";
import { RasterCanvas } from "../../simulation/raster-canvas.tsx";
import type { SimulationFrame } from "../../worker/frames.ts";
import { SKIN } from "./skin.ts";

export default {
  params: { width: 16, height: 12, blocks: 34, bots: 7 },
  seed: 4,
  frames: 400,
  frameMs: 170,
  Picture: ({ frame }: { readonly frame: SimulationFrame }): JSX.Element => (
    <RasterCanvas raster={frame.raster} skin={SKIN} />
  ),
} satisfies Preview<SimulationFrame>;
