/** Drawing a simulation's start. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Raster } from "../../engine/drawing.ts";
import type { Params } from "../../engine/params.ts";
import type { ViewProps } from "../shell/view.ts";
import { Button } from "../ui/button.tsx";
import type { Cell, SimulationFrame } from "../worker/frames.ts";
import { Swatch } from "./raster-canvas.tsx";
import type { Skin } from "./skin.ts";

const MAX_UNDOS = 30;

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

export interface Drawing {
  /** `null` unless the start is on show and being drawn. */
  readonly brush: Brush | null;
  readonly canUndo: boolean;
  choose(brush: Brush): void;
  toggle(): Promise<void>;
  paint(cells: readonly Cell[]): Promise<void>;
  undo(): Promise<void>;
}

/** Each stroke starts a run, so taking one back is starting the run before it. */
export function useDrawing(props: ViewProps<SimulationFrame>, editor?: Editor): Drawing {
  const { session, run, frame } = props;
  const [held, choose] = useState<Brush | null>(null);
  const [strokes, setStrokes] = useState({ run, before: [] as readonly Params[] });
  const brush = frame.step === 0 && !session.player.playing ? held : null;
  // A run from elsewhere, such as the settings, has no strokes.
  const before = strokes.run === run ? strokes.before : [];

  async function start(params: Params, earlier: readonly Params[]): Promise<void> {
    if ((await session.start(params, run.seed)) && session.opened)
      setStrokes({ run: session.opened.run, before: earlier });
  }

  async function toggle(): Promise<void> {
    if (brush === null) await session.seek(0);
    choose(brush === null ? (held ?? editor?.brushes(frame.raster)[0] ?? null) : null);
  }

  async function paint(cells: readonly Cell[]): Promise<void> {
    if (!editor || !brush) return;
    await start(await editor.paint(props, brush, cells), [...before, run.given].slice(-MAX_UNDOS));
  }

  async function undo(): Promise<void> {
    if (before.length > 0) await start(before[before.length - 1], before.slice(0, -1));
  }

  return { brush, canUndo: before.length > 0, choose, toggle, paint, undo };
}

interface BrushesProps {
  readonly brushes: readonly Brush[];
  readonly drawing: Drawing;
  readonly raster: Raster;
  readonly skin: Skin;
}

export function Brushes({ brushes, drawing, raster, skin }: BrushesProps): JSX.Element {
  const button = (brush: Brush): JSX.Element => (
    <Button
      key={brush.label}
      small
      icon={brush.erases ? "eraser" : undefined}
      pressed={brush.label === drawing.brush?.label}
      onClick={(): void => drawing.choose(brush)}
    >
      {!brush.erases && <Swatch palette={raster.palette} inks={[brush.ink]} skin={skin} />}
      {brush.label}
    </Button>
  );
  return (
    <fieldset class="toolbar brushes at-hand" aria-label="Brushes">
      {brushes.map(button)}
      <Button small icon="undo" label="Undo" disabled={!drawing.canUndo} onClick={drawing.undo} />
    </fieldset>
  );
}
