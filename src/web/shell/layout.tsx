import type { ComponentChildren, JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Mascot } from "../ui/mascot.tsx";
import { Panel } from "../ui/panel.tsx";
import { Embedded } from "./embedded.ts";
import { RunPanel } from "./run-panel.tsx";
import { type Amend, Settings } from "./settings.tsx";
import type { ViewProps } from "./view.ts";

/** The places that a view can fill, in a game or a simulation. */
export interface Slots {
  /**
   * The board. It should fill the stage's width; `--board-size` is the side of a square that fits the
   * window. On a phone's side, a part of class `at-hand` moves beside it, even from within `stage-parts`.
   */
  readonly children: ComponentChildren;
  /** Buttons beside the title, in place of the one for a new run. */
  readonly actions?: ComponentChildren;
  /** `Stat`s above the board, in place of the metrics. */
  readonly stats?: ComponentChildren;
  /** `Panel`s at the top of the side column. */
  readonly panels?: ComponentChildren;
  /** How to use the board, in place of the world's own lines about the terminal. */
  readonly help?: ComponentChildren;
  /** Parameters that the view sets in its own way, and that the form leaves out. */
  readonly ownParams?: readonly string[];
  /** Brings the form's other fields into line when the one named `changed` is edited. */
  readonly amend?: Amend;
}

interface LayoutProps extends ViewProps, Slots {
  /** What stands under the board. */
  readonly deck: ComponentChildren;
  /** What comes after the controls, at the board's full width. */
  readonly below?: ComponentChildren;
  /** More files to download. */
  readonly downloads?: ComponentChildren;
}

/** The page of any world: the board first, with all else beside it or below. */
export function Layout(props: LayoutProps): JSX.Element {
  const { world } = props;
  const isEmbedded = useContext(Embedded);
  const [isSetting, setSetting] = useState(false);
  const Title = isEmbedded ? "h2" : "h1";
  useEffect((): void => {
    if (!isEmbedded) document.title = `${world.title} · Gridlings`;
  }, [world.title]);
  return (
    <div class="layout">
      <div class="layout-head">
        <Title class="layout-title">
          <Mascot name={world.name} />
          {world.title}
        </Title>
        <div class="layout-actions">
          {props.actions ?? <NewRunButton {...props} />}
          <Button icon="sliders" compact onClick={(): void => setSetting(true)}>
            Settings
          </Button>
        </div>
      </div>
      <div class="layout-play">
        <div class="layout-table">
          <div class="stats">{props.stats}</div>
          <div class="stage">{props.children}</div>
        </div>
        <div class="deck">{props.deck}</div>
        {props.below}
      </div>
      <div class="layout-side">
        {props.panels}
        {(world.about.length > 0 || props.help) && (
          <Panel title={world.type === "game" ? "How to play" : "How it works"} folds>
            <div class="prose">
              {world.about.map(
                (line: string): JSX.Element => (
                  <p key={line}>{line}</p>
                ),
              )}
              {props.help && <div class="help">{props.help}</div>}
            </div>
          </Panel>
        )}
        <RunPanel {...props} linkable={!isEmbedded}>
          {props.downloads}
        </RunPanel>
      </div>
      {isSetting && <Settings {...props} onClose={(): void => setSetting(false)} />}
    </div>
  );
}

/** The same settings with another seed. */
export function NewRunButton({ session, world, run }: ViewProps): JSX.Element {
  return (
    <Button icon="dice" compact onClick={(): unknown => session.start(run.given)}>
      {world.type === "game" ? "New game" : "New seed"}
    </Button>
  );
}
