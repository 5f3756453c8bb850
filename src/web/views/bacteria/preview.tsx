import type { JSX } from "preact";
import type { Placement } from "../../../worlds/bacteria/params.ts";
import type { Preview } from "../../shell/view.ts";
import { RasterCanvas } from "../../simulation/raster-canvas.tsx";
import type { SimulationFrame } from "../../worker/frames.ts";
import { SKIN } from "./skin.ts";

/** The cells of each kind, counted row by row. */
const START = {
  Divider: [69, 139],
  Floater: [177, 164, 184, 173, 190],
  Eater: [33, 114, 150, 44, 93],
};
const WIDTH = 16;

const ORGANISMS = Object.entries(START).flatMap(([kind, cells]: [string, number[]]): Placement[] =>
  cells.map((cell: number): Placement => ({ kind, x: cell % WIDTH, y: Math.floor(cell / WIDTH) })),
);

export default {
  params: { width: WIDTH, height: 12, organisms: ORGANISMS },
  seed: 1,
  frames: 20,
  frameMs: 550,
  Picture: ({ frame }: { readonly frame: SimulationFrame }): JSX.Element => (
    <RasterCanvas raster={frame.raster} skin={SKIN} />
  ),
} satisfies Preview<SimulationFrame>;
