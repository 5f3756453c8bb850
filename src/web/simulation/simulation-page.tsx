import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Params } from "../../engine/params.ts";
import { saveRun } from "../shell/files.ts";
import { useShortcuts } from "../shell/keys.ts";
import { Layout } from "../shell/layout.tsx";
import type { Amend } from "../shell/settings.tsx";
import { PlayButton, Speed, Timeline, togglePlay } from "../shell/timeline.tsx";
import type { ViewProps } from "../shell/view.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Panel } from "../ui/panel.tsx";
import { MetricStats } from "../ui/stat.tsx";
import { sentenceOf } from "../ui/words.ts";
import type { Cell, SimulationFrame } from "../worker/frames.ts";
import { Board } from "./board.tsx";
import { type Brush, Brushes, type Editor } from "./editor.tsx";
import { Inspector, useSelection } from "./inspector.tsx";
import { Swatch } from "./raster-canvas.tsx";
import { type LegendEntry, PLAIN_SKIN, type Skin } from "./skin.ts";
import "./simulation.css";

/** A start that is worth a button. */
export interface Scene {
  readonly title: string;
  readonly params: Params;
  /** In steps a second. */
  readonly speed: number;
}

interface SimulationPageProps extends ViewProps<SimulationFrame> {
  readonly skin?: Skin;
  readonly editor?: Editor;
  /** The first is the default start. */
  readonly scenes?: readonly Scene[];
  readonly amend?: Amend;
}

const SPEEDS = [1, 2, 5, 10, 30, 60, 300, 1200, 6000];

/** The page of any simulation. */
export function SimulationPage(props: SimulationPageProps): JSX.Element {
  const { session, run, frame, skin = PLAIN_SKIN, editor, scenes = [] } = props;
  const { raster } = frame;
  const selection = useSelection(props);
  const [held, setHeld] = useState<Brush | null>(null);
  const brush = frame.step === 0 && !session.player.playing ? held : null;
  const chartsModule = useLoaded(
    (): Promise<typeof import("./charts.tsx")> => import("./charts.tsx"),
    [],
  );
  useLayoutEffect((): void => session.player.setSpeed(scenes[0]?.speed ?? 10), []);
  useNarration(props);
  useShortcuts({
    " ": (): void => togglePlay(session),
    ArrowRight: (): unknown => session.step(),
    ArrowLeft: (): unknown => session.undo(),
  });

  async function toggleDrawing(): Promise<void> {
    if (brush === null) await session.seek(0);
    setHeld(brush === null ? (held ?? editor?.brushes(raster)[0] ?? null) : null);
  }

  async function paint(cells: readonly Cell[]): Promise<void> {
    if (editor && brush) await session.start(await editor.paint(props, brush, cells), run.seed);
  }

  const charts = chartsModule && <chartsModule.default frame={frame} />;
  const isWide = raster.width > 2 * raster.height;
  const deck = (
    <>
      {editor && brush ? (
        <Brushes
          brushes={editor.brushes(raster)}
          chosen={brush}
          raster={raster}
          skin={skin}
          onChoose={setHeld}
        />
      ) : (
        <Legend frame={frame} skin={skin} />
      )}
      <div class="toolbar">
        <Transport {...props} />
        {editor && (
          <Button
            icon="pencil"
            pressed={brush !== null}
            title="Draw the start"
            onClick={toggleDrawing}
          >
            Draw
          </Button>
        )}
      </div>
      <Timeline {...props} />
      <p class="status">
        {sentenceOf(frame.status)}. {frame.outcome && <b>{sentenceOf(frame.outcome.reason)}</b>}
      </p>
    </>
  );
  const panels = (
    <>
      <Inspector {...selection} />
      {scenes.length > 0 && <Scenes {...props} />}
      {!isWide && Object.keys(frame.metrics).length > 0 && (
        <Panel title="Charts" folds>
          {charts}
        </Panel>
      )}
    </>
  );
  return (
    <Layout
      {...props}
      stats={<MetricStats metrics={frame.metrics} />}
      deck={deck}
      below={isWide && charts}
      panels={panels}
      help={
        <p>
          <kbd>Space</kbd> plays and pauses. <kbd>←</kbd> <kbd>→</kbd> step, or on the grid, select.
        </p>
      }
      downloads={<Downloads {...props} />}
    >
      <Board
        raster={raster}
        skin={skin}
        selected={selection.cell}
        ink={brush?.ink ?? null}
        onSelect={selection.select}
        onStroke={paint}
      />
    </Layout>
  );
}

function Transport({ session, frame }: SimulationPageProps): JSX.Element {
  const isAtStart = frame.step === 0;
  return (
    <>
      <Button
        icon="restart"
        label="Restart"
        disabled={isAtStart}
        onClick={(): unknown => session.seek(0)}
      />
      <Button
        icon="back"
        label="Step back"
        disabled={isAtStart}
        onClick={(): unknown => session.undo()}
      />
      <PlayButton session={session} />
      <Button
        icon="step"
        label="Step"
        disabled={!session.canPlay}
        onClick={(): unknown => session.step()}
      />
      <Speed session={session} speeds={SPEEDS} />
    </>
  );
}

function Legend({
  frame,
  skin,
}: {
  readonly frame: SimulationFrame;
  readonly skin: Skin;
}): JSX.Element {
  const { palette } = frame.raster;
  const item = ({ label, inks }: LegendEntry): JSX.Element => (
    <li key={label}>
      <Swatch palette={palette} inks={inks} skin={skin} />
      {sentenceOf(label)}
    </li>
  );
  return (
    <ul class="legend" aria-label="Legend">
      {skin.legend(palette).map(item)}
    </ul>
  );
}

function Scenes({ session, scenes = [] }: SimulationPageProps): JSX.Element {
  async function show({ params, speed }: Scene): Promise<void> {
    if (await session.start(params)) session.player.setSpeed(speed);
  }
  const button = (scene: Scene): JSX.Element => (
    <Button key={scene.title} small onClick={(): unknown => show(scene)}>
      {scene.title}
    </Button>
  );
  return (
    <Panel title="Start from">
      <div class="scenes">{scenes.map(button)}</div>
    </Panel>
  );
}

function Downloads({ session }: SimulationPageProps): JSX.Element {
  return (
    <>
      <Button
        small
        icon="download"
        title="Download the metrics of each step"
        onClick={(): unknown => saveRun(session, "csv")}
      >
        CSV
      </Button>
      <Button
        small
        icon="download"
        title="Download the run as an animation"
        onClick={(): unknown => saveRun(session, "gif")}
      >
        GIF
      </Button>
    </>
  );
}

/** Tells a screen reader how things stand whenever the run is still. */
function useNarration({ session, frame }: SimulationPageProps): void {
  const { playing } = session.player;
  useEffect((): void => {
    if (!playing) session.announce(`${frame.status}. ${frame.outcome?.reason ?? ""}`);
  }, [frame, playing]);
}
