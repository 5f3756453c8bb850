import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Params } from "../../engine/params.ts";
import { Ending } from "../shell/cards.tsx";
import { useShortcuts } from "../shell/keys.ts";
import { Layout, NewRunButton } from "../shell/layout.tsx";
import { SaveButton } from "../shell/run-panel.tsx";
import type { Amend } from "../shell/settings.tsx";
import { stepperKeys } from "../shell/timeline.tsx";
import type { ViewProps } from "../shell/view.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded, useMedia } from "../ui/hooks.ts";
import { Panel } from "../ui/panel.tsx";
import { MetricStats } from "../ui/stat.tsx";
import type { SimulationFrame } from "../worker/frames.ts";
import { Board } from "./board.tsx";
import { Brushes, type Editor, useDrawing } from "./editor.tsx";
import { Inspector, useSelection } from "./inspector.tsx";
import { absentKinds, Legend, without } from "./legend.tsx";
import { PLAIN_SKIN, type Skin } from "./skin.ts";
import { Transport } from "./transport.tsx";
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

/** The page of any simulation. */
export function SimulationPage(props: SimulationPageProps): JSX.Element {
  const { session, world, frame, skin = PLAIN_SKIN, editor, scenes = [] } = props;
  const { raster } = frame;
  const selection = useSelection(props, skin);
  const drawing = useDrawing(props, editor);
  const { brush } = drawing;
  const chartsModule = useLoaded(
    (): Promise<typeof import("./charts.tsx")> => import("./charts.tsx"),
    [],
  );
  useLayoutEffect((): void => session.player.setSpeed(scenes[0]?.speed ?? 10), []);
  useNarration(props);
  useShortcuts(brush ? { ...stepperKeys(session), "Ctrl+z": drawing.undo } : stepperKeys(session));

  const counted = without(frame.metrics, absentKinds(world.kinds, frame));
  const charts = chartsModule && (
    <chartsModule.default frame={frame} names={Object.keys(counted)} />
  );
  const hasSideColumn = useMedia("(width > 58rem)");
  // A low board leaves room for the charts under it, unless that would push the inspector out of sight.
  const isWide = raster.width > 2 * raster.height && hasSideColumn;
  const actions = (
    <>
      <NewRunButton {...props} />
      {editor && (
        <Button
          icon="pencil"
          compact
          pressed={brush !== null}
          title="Draw the start"
          onClick={drawing.toggle}
        >
          Draw
        </Button>
      )}
    </>
  );
  const deck = (
    <>
      <Transport {...props} />
      {frame.outcome && (
        <Ending outcome={frame.outcome}>
          {editor && !brush && frame.step === 0 && (
            <Button kind="primary" icon="pencil" onClick={drawing.toggle}>
              Draw the start
            </Button>
          )}
        </Ending>
      )}
    </>
  );
  const panels = (
    <>
      <Inspector {...selection} status={frame.status} />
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
      actions={actions}
      stats={<MetricStats metrics={without(frame.metrics, world.kinds)} />}
      deck={deck}
      below={isWide && charts}
      panels={panels}
      help={
        <p>
          <kbd>Space</kbd> plays and pauses. <kbd>←</kbd> <kbd>→</kbd> step, or on the grid, select.
        </p>
      }
      downloads={
        <>
          <SaveButton session={session} format="csv" />
          <SaveButton session={session} format="gif" />
        </>
      }
    >
      <Board
        raster={raster}
        skin={skin}
        selected={selection.cell}
        ink={brush?.ink ?? null}
        onSelect={selection.select}
        onStroke={drawing.paint}
      />
      {editor && brush ? (
        <Brushes brushes={editor.brushes(raster)} {...{ drawing, raster, skin }} />
      ) : (
        <Legend {...props} skin={skin} />
      )}
    </Layout>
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

/** Tells a screen reader how things stand whenever the run is still. */
function useNarration({ session, frame }: SimulationPageProps): void {
  const { playing } = session.player;
  useEffect((): void => {
    if (!playing) session.announce(`${frame.status}. ${frame.outcome?.reason ?? ""}`);
  }, [frame, playing]);
}
