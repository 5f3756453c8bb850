import type { Ink, Raster } from "../../../engine/drawing.ts";
import type { BacteriaParams, Placement } from "../../../worlds/bacteria/params.ts";
import type { ViewProps } from "../../shell/view.ts";
import { withInk } from "../../simulation/board.tsx";
import type { Brush, Editor } from "../../simulation/editor.tsx";
import type { Cell, SimulationFrame } from "../../worker/frames.ts";
import { FIRST_ORGANISM } from "./skin.ts";

type Start = ViewProps<SimulationFrame, BacteriaParams>;

const AMOUNTS = [8, 4, 0];

export const EDITOR: Editor<BacteriaParams> = {
  brushes: ({ palette }: Raster): Brush[] => [
    ...palette
      .map(({ label }: Ink, ink: number): Brush => ({ label, ink }))
      .slice(FIRST_ORGANISM)
      .filter(({ label }: Brush): boolean => label !== "Bacterium"),
    { label: "Remove", ink: 0, erases: true },
    ...AMOUNTS.map((ink: number): Brush => ({ label: palette[ink].label, ink })),
  ],

  async paint(
    start: Start,
    brush: Brush,
    cells: readonly Cell[],
  ): Promise<Partial<BacteriaParams>> {
    const { given } = start.run;
    if (brush.ink < FIRST_ORGANISM && !brush.erases)
      return { ...given, nutrients: await paintNutrients(start, brush.ink, cells) };
    const raster = withInk(start.frame.raster, cells, brush.ink);
    return {
      ...given,
      organisms: organismsIn(raster, start.run.params.organisms),
      scatter: undefined,
    };
  },
};

async function paintNutrients(
  { session, run }: Start,
  amount: number,
  cells: readonly Cell[],
): Promise<readonly string[] | null> {
  // The picture on show hides the nutrients under each organism.
  const bare = await session.request("sketch", { ...run.params, organisms: [], scatter: {} });
  if (bare === undefined) return run.params.nutrients;
  const { width, height, cells: amounts } = withInk(bare, cells, amount);
  return Array.from({ length: height }, (_: unknown, y: number): string =>
    amounts.subarray(y * width, (y + 1) * width).join(""),
  );
}

/** Every organism in the picture. Organisms act in order, so those that were placed before keep theirs. */
function organismsIn({ width, cells, palette }: Raster, before: readonly Placement[]): Placement[] {
  const order = new Set([
    ...before.map(({ x, y }: Placement): number => y * width + x),
    ...cells.keys(),
  ]);
  return [...order]
    .filter((cell: number): boolean => cells[cell] >= FIRST_ORGANISM)
    .map(
      (cell: number): Placement => ({
        kind: palette[cells[cell]].label,
        x: cell % width,
        y: Math.floor(cell / width),
      }),
    );
}
