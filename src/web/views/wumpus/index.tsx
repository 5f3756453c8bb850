import type { JSX } from "preact";
import type { WumpusHint } from "../../../worlds/wumpus/agents/hint.ts";
import {
  describeCave,
  type Hazard,
  listWarnings,
  WARNING_WORDS,
} from "../../../worlds/wumpus/events.ts";
import type { WumpusParams } from "../../../worlds/wumpus/params.ts";
import { GameLayout } from "../../shell/game-layout.tsx";
import type { View, ViewProps } from "../../shell/view.ts";
import { Bow, Doors, Prompt } from "./controls.tsx";
import type { WumpusFrame } from "./frame.ts";
import { useHands } from "./hands.ts";
import { CaveMap } from "./map.tsx";
import { HELP, MapInWords, OddsPanel, Stats, TruthPanel } from "./notes.tsx";
import "./notes.css";
import "./page.css";

type Props = ViewProps<WumpusFrame, WumpusParams>;

function Page(props: Props): JSX.Element {
  const { session, run, frame } = props;
  const hands = useHands(props);
  const hint = session.hint && (session.hint.details as WumpusHint);
  const { target: cave, distance } = hands;
  const advice = hands.isFree ? hint : null;
  const own = cave === null ? null : { from: frame.observation.cave, cave, distance };
  const purpose = hands.isAiming ? "shoot" : "walk";
  const panels = (
    <>
      {hint && <OddsPanel frame={frame} hint={hint} />}
      {frame.outcome && frame.truth && <TruthPanel {...frame.truth} />}
    </>
  );
  return (
    <GameLayout
      {...props}
      stats={<Stats frame={frame} quiver={run.params.arrows} />}
      panels={panels}
      help={HELP}
      situation={situationOf(frame)}
      hintsWhileWatching
    >
      <div class="wumpus-board stage-parts">
        <CaveMap
          frame={frame}
          hint={hint}
          route={advice?.route}
          rings={hands.isFree ? purpose : null}
          aim={hands.isAiming && own ? own : advice?.shot}
        >
          {!session.watching && <Doors frame={frame} hands={hands} />}
        </CaveMap>
        {hands.isFree && (
          <div class="wumpus-hand at-hand">
            <Prompt frame={frame} hands={hands} />
            <Bow frame={frame} hands={hands} />
          </div>
        )}
        <MapInWords frame={frame} />
      </div>
    </GameLayout>
  );
}

function situationOf({ observation, status }: WumpusFrame): string {
  const warnings = listWarnings(observation.warnings).map(
    (hazard: Hazard): string => WARNING_WORDS[hazard],
  );
  return [describeCave(observation.cave), ...warnings, `${status}.`].join(" ");
}

export default { Page } satisfies View<WumpusFrame, WumpusParams>;
