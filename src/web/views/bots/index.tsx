import type { JSX } from "preact";
import { rowsOf } from "../../../engine/drawing.ts";
import type { Params } from "../../../engine/params.ts";
import type { View, ViewProps } from "../../shell/view.ts";
import { withInk } from "../../simulation/board.tsx";
import type { Brush, Editor } from "../../simulation/editor.tsx";
import { type Scene, SimulationPage } from "../../simulation/simulation-page.tsx";
import type { Cell, Plan, SimulationFrame } from "../../worker/frames.ts";
import { BLOCK, FIRST_BOT, SKIN, SPACE } from "./skin.ts";

const SCENES: readonly Scene[] = [
  { title: "Classic brains", speed: 30, params: {} },
  { title: "Best brains", speed: 300, params: { brain: "best" } },
  { title: "One bot", speed: 5, params: { width: 14, height: 10, blocks: 22, bots: 1 } },
  {
    title: "A big yard",
    speed: 1200,
    params: { width: 160, height: 120, blocks: 3000, bots: 400, brain: "best" },
  },
];

/** The parameters that a drawn layout sets for itself. */
const COUNTS = ["width", "height", "blocks", "bots"];

const EDITOR: Editor = {
  brushes: (): Brush[] => [
    { label: "Block", ink: BLOCK },
    { label: "Bot", ink: FIRST_BOT + 1 },
    { label: "Remove", ink: SPACE, erases: true },
  ],
  paint({ run, frame }: ViewProps<SimulationFrame>, brush: Brush, cells: readonly Cell[]): Params {
    const raster = withInk(frame.raster, cells, brush.ink);
    const kept = Object.entries(run.given).filter(
      ([name]: [string, unknown]): boolean => !COUNTS.includes(name),
    );
    // A layout without bots would get the usual number of them, scattered.
    const bots = raster.cells.some((ink: number): boolean => ink >= FIRST_BOT) ? undefined : 0;
    return { ...Object.fromEntries(kept), bots, layout: rowsOf(raster) };
  },
};

function amend(typed: Plan["typed"], changed: string): Plan["typed"] {
  return changed === "width" || changed === "height" ? { ...typed, layout: "" } : typed;
}

function Page(props: ViewProps<SimulationFrame>): JSX.Element {
  return <SimulationPage {...props} skin={SKIN} editor={EDITOR} scenes={SCENES} amend={amend} />;
}

export default { Page } satisfies View<SimulationFrame>;
