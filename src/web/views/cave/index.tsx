import type { JSX } from "preact";
import type { CaveParams } from "../../../worlds/cave/params.ts";
import { GameLayout } from "../../shell/game-layout.tsx";
import type { View } from "../../shell/view.ts";
import { Board } from "./board.tsx";
import type { CaveFrame, CaveProps } from "./chart.ts";
import { Gauges } from "./gauges.tsx";
import { ModesPanel, RoomKey, TruthPanel } from "./panels.tsx";
import { situationOf } from "./words.ts";
import "./cave.css";

function Page(props: CaveProps): JSX.Element {
  const { session, frame } = props;
  const panels = (
    <>
      {session.watching && <TruthPanel {...props} />}
      <ModesPanel {...props} />
    </>
  );
  return (
    <GameLayout
      {...props}
      stats={<Gauges {...props} />}
      panels={panels}
      help={<Help {...props} />}
      situation={situationOf(frame)}
      hintsWhileWatching
    >
      <Board {...props} />
    </GameLayout>
  );
}

function Help(props: CaveProps): JSX.Element {
  return (
    <>
      <RoomKey {...props} />
      <div class="cave-keys">
        <span>
          {[..."QWEASDZXC"].map(
            (key: string): JSX.Element => (
              <kbd key={key}>{key}</kbd>
            ),
          )}
        </span>
        <p>
          Click toward where you want to go, or on yourself to stay. These keys, the arrows and the
          number pad move too, and <kbd>?</kbd> gives a hint.
        </p>
      </div>
    </>
  );
}

export default { Page } satisfies View<CaveFrame, CaveParams>;
