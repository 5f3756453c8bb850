import type { JSX } from "preact";
import type { Preview } from "../../shell/view.ts";
import { RasterCanvas } from "../../simulation/raster-canvas.tsx";
import type { SimulationFrame } from "../../worker/frames.ts";
import { SKIN } from "./skin.ts";

export default {
  params: { width: 20, height: 15, scatter: { Eater: 7, Floater: 6, Divider: 3 } },
  seed: 4,
  frames: 40,
  frameMs: 380,
  Picture: ({ frame }: { readonly frame: SimulationFrame }): JSX.Element => (
    <RasterCanvas raster={frame.raster} skin={SKIN} />
  ),
} satisfies Preview<SimulationFrame>;
