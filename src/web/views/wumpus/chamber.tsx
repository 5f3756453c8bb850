import type { JSX } from "preact";
import { percent } from "../../../engine/text.ts";
import type { WumpusHint } from "../../../worlds/wumpus/agents/hint.ts";
import { TUNNELS } from "../../../worlds/wumpus/caves.ts";
import type { Chart } from "../../../worlds/wumpus/chart.ts";
import { HAZARDS, type Hazard, listWarnings } from "../../../worlds/wumpus/events.ts";
import { Colony, Pit, Sign, Wumpus } from "./art.tsx";
import { happened, holds, type WumpusFrame } from "./frame.ts";
import { OUTLINES, place, SPOTS } from "./geometry.ts";

export interface CaveProps {
  readonly frame: WumpusFrame;
  readonly chart: Chart;
  readonly cave: number;
  readonly hint: WumpusHint | null;
}

/** Far from the visited caves, chances below this would only clutter the map. The table has them all. */
const NOTABLE = 0.49;

/** A cave, lit once it has been visited, with the hazards that may be shown. */
export function Chamber({ frame, chart, cave }: CaveProps): JSX.Element {
  const isKilled = happened(frame, "killed");
  return (
    <g
      class="wumpus-cave"
      data-cave={cave}
      data-lit={chart.visited.has(cave) || undefined}
      style={{ transform: place(SPOTS[cave]), "--turn": cave }}
    >
      <path class="wumpus-wall" d={OUTLINES[cave]} />
      <path class="wumpus-floor" d={OUTLINES[cave]} />
      {holds(frame, cave, "pits") && (
        <g class="wumpus-hazard" data-hazard="pits">
          <Pit />
        </g>
      )}
      {(holds(frame, cave, "bats") || chart.roosts.has(cave)) && (
        <g class="wumpus-hazard" data-hazard="bats">
          <Colony />
        </g>
      )}
      {holds(frame, cave, "wumpus") && (
        <g class="wumpus-hazard" data-hazard="wumpus">
          <Wumpus isDead={isKilled} />
        </g>
      )}
    </g>
  );
}

/** What is pencilled over a cave: its number, and its warnings or its chances. */
export function Marks(props: CaveProps): JSX.Element {
  const { frame, chart, cave, hint } = props;
  const warnings = chart.visited.get(cave);
  const signs: (Hazard | "safe")[] = warnings ? listWarnings(warnings) : [];
  if (hint?.safe.includes(cave)) signs.push("safe");
  const isTaken =
    cave === frame.observation.cave ||
    chart.roosts.has(cave) ||
    HAZARDS.some((hazard: Hazard): boolean => holds(frame, cave, hazard));
  // The hunter's hat needs the top of the cave.
  const first = cave === frame.observation.cave ? -52 - 22 * (signs.length - 1) : 0;
  const sign = (of: Hazard | "safe", at: number): JSX.Element => {
    const turn = first + 44 * (at - (signs.length - 1) / 2);
    return (
      <g key={at} transform={`rotate(${turn}) translate(0 -36) rotate(${-turn})`}>
        <Sign of={of} />
      </g>
    );
  };
  return (
    <g
      class="wumpus-marks"
      data-lit={warnings ? true : undefined}
      style={{ transform: place(SPOTS[cave]) }}
    >
      {isTaken ? (
        <g class="wumpus-plaque">
          <rect x="-17" y="22" width="34" height="22" rx="8" />
          <text y="39.5">{cave}</text>
        </g>
      ) : (
        <text class="wumpus-number" y="11">
          {cave}
        </text>
      )}
      {signs.map(sign)}
      {hint && <Chances {...props} hint={hint} isRaised={isTaken || signs.length > 0} />}
    </g>
  );
}

function Chances(props: CaveProps & { hint: WumpusHint; isRaised: boolean }): JSX.Element {
  const { chart, cave, hint, isRaised } = props;
  const odds = hint.caves[cave];
  const isNear = TUNNELS[cave].some((next: number): boolean => chart.visited.has(next));
  const shown = HAZARDS.filter(
    (hazard: Hazard): boolean =>
      odds[hazard] > (isNear ? 0 : NOTABLE) && !(hazard === "bats" && chart.roosts.has(cave)),
  );
  // The first goes above the cave and the second below, so that neither hides a neighbour.
  const heights = isRaised ? [-36, 58, -62] : [-30, 32, -56];
  const pill = (hazard: Hazard, at: number): JSX.Element => (
    <g key={hazard} transform={`translate(0 ${heights[at]})`}>
      <g class={`wumpus-chance wumpus-${hazard}`}>
        <rect x="-38" y="-13" width="76" height="26" rx="13" />
        <g transform="translate(-25 0) scale(.9)">
          <Sign of={hazard} itself />
        </g>
        <text x="11" y="6.5">
          {percent(odds[hazard]).replace("under ", "<").replace("over ", ">")}
        </text>
      </g>
    </g>
  );
  return <>{shown.map(pill)}</>;
}
