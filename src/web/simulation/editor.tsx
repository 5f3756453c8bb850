/** Drawing a simulation's start. */
import type { JSX } from "preact";
import type { Raster } from "../../engine/drawing.ts";
import type { Params } from "../../engine/params.ts";
import type { ViewProps } from "../shell/view.ts";
import { Button } from "../ui/button.tsx";
import type { Cell, SimulationFrame } from "../worker/frames.ts";
import { Swatch } from "./raster-canvas.tsx";
import type { Skin } from "./skin.ts";

export interface Brush {
  readonly label: string;
  /** The ink that stands for it on its button, and in a stroke until the world has answered. */
  readonly ink: number;
  readonly erases?: boolean;
}

export interface Editor<P extends Params = Params> {
  brushes(raster: Raster): readonly Brush[];
  /** The parameters of a start like the one on show, with these cells painted. */
  paint(
    start: ViewProps<SimulationFrame, P>,
    brush: Brush,
    cells: readonly Cell[],
  ): Promise<Partial<P>> | Partial<P>;
}

interface BrushesProps {
  readonly brushes: readonly Brush[];
  readonly chosen: Brush;
  readonly raster: Raster;
  readonly skin: Skin;
  onChoose(brush: Brush): void;
}

export function Brushes({ brushes, chosen, raster, skin, onChoose }: BrushesProps): JSX.Element {
  const button = (brush: Brush): JSX.Element => (
    <Button
      key={brush.label}
      small
      icon={brush.erases ? "eraser" : undefined}
      pressed={brush.label === chosen.label}
      onClick={(): void => onChoose(brush)}
    >
      {!brush.erases && <Swatch palette={raster.palette} inks={[brush.ink]} skin={skin} />}
      {brush.label}
    </Button>
  );
  return (
    <fieldset class="toolbar brushes" aria-label="Brushes">
      {brushes.map(button)}
    </fieldset>
  );
}
