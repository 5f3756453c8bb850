/** The nine moves, as buttons that lie on their rooms. A hint writes each one's chance on it. */

import type { JSX } from "preact";
import { percent } from "../../../engine/text.ts";
import type { CaveHint } from "../../../worlds/cave/agents/hint.ts";
import type { RatedMove } from "../../../worlds/cave/agents/planner.ts";
import {
  ACTIONS,
  type Action,
  DIRECTIONS,
  type Pair,
  WORDS,
} from "../../../worlds/cave/directions.ts";
import type { PlayerView } from "../../../worlds/cave/observe.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { sentenceOf } from "../../ui/words.ts";
import { type CaveProps, type Chart, isSame, roomAt } from "./chart.ts";
import { CELL, centreOf, MARGIN, sideOf } from "./geometry.ts";
import { describeRoom } from "./words.ts";

interface MovesProps extends CaveProps {
  readonly chart: Chart;
  /** The move that a click would make. */
  readonly aimed: Action | null;
}

export function Moves(props: MovesProps): JSX.Element {
  const { position, size } = props.frame.observation;
  const share = (length: number): string => `${(100 * length) / sideOf(size)}%`;
  const [x, y] = centreOf(position, size);
  const style = { left: share(MARGIN + x), top: share(MARGIN + y), width: share(CELL) };
  return (
    <fieldset class="cave-moves" aria-label="Moves" style={style}>
      {ACTIONS.map(
        (action: Action): JSX.Element => (
          <Move key={action} {...props} action={action} />
        ),
      )}
    </fieldset>
  );
}

/** One that can't be made stays in the page, so that it keeps the focus if it has it. */
function Move({
  session,
  frame,
  chart,
  aimed,
  action,
}: MovesProps & { readonly action: Action }): JSX.Element {
  const { observation } = frame;
  const { x, y } = DIRECTIONS[action];
  const to: Pair = [observation.position[0] + x, observation.position[1] + y];
  const room = roomAt(chart, to);
  const hint = session.hint?.details as CaveHint | undefined;
  const rated = hint?.moves.find((move: RatedMove): boolean => move.action === action);
  const isBest = session.hint?.action === action;
  const isOpen = session.canAct && frame.actions.includes(action);
  const isTaken =
    isSame(to, observation.monster) ||
    observation.players.some((player: PlayerView): boolean => isSame(to, player.position));
  const label = [
    `${sentenceOf(WORDS[action])}: ${room ? describeRoom(room, observation) : "a wall"}`,
    rated && `escape ${percent(rated.escape)}`,
    isBest && "best",
  ];
  return (
    <button
      type="button"
      class={classes(
        "cave-move",
        isBest && "cave-best",
        isOpen && aimed === action && "cave-aimed",
      )}
      style={{ "--x": x, "--y": -y, "--angle": `${Math.atan2(-y, x)}rad` }}
      aria-label={label.filter(Boolean).join(", ")}
      aria-disabled={!isOpen || undefined}
      tabIndex={isOpen ? 0 : -1}
      onClick={(): unknown => isOpen && session.act(action)}
    >
      {isOpen && !isTaken && !rated && (
        <svg class="cave-arrow" viewBox="-50 -50 100 100" aria-hidden="true">
          <path d="M-27-4h15v-7L1 0l-13 11V4h-15z" />
        </svg>
      )}
      {rated && (
        <span class={rated.escape === 0 ? "cave-chance cave-hopeless" : "cave-chance"}>
          {isBest && <Icon name="star" />}
          {percent(rated.escape).replace("under ", "<").replace("over ", ">")}
        </span>
      )}
    </button>
  );
}
