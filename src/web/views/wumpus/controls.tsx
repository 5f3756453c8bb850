/** The hunter's choices: a button on each cave next door, and beside the map whether to walk or to shoot. */
import type { JSX, TargetedEvent } from "preact";
import { plural } from "../../../engine/text.ts";
import { DISTANCES } from "../../../worlds/wumpus/arrow.ts";
import { describe, type WumpusEvent } from "../../../worlds/wumpus/events.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ArrowIcon } from "./art.tsx";
import type { WumpusFrame } from "./frame.ts";
import { keysOf, SIDE, SPOTS } from "./geometry.ts";
import type { Hands } from "./hands.ts";
import { describeKnown } from "./notes.tsx";

interface ControlProps {
  readonly frame: WumpusFrame;
  readonly hands: Hands;
}

/** The three buttons stay the same elements from cave to cave, so the focus is never lost. */
export function Doors({ frame, hands }: ControlProps): JSX.Element {
  const { cave: here, tunnels } = frame.observation;
  const keys = keysOf(here);
  const door = (cave: number, at: number): JSX.Element => {
    const deed = hands.isAiming
      ? `Shoot into cave ${cave} at distance ${hands.distance}`
      : `Move to cave ${cave}`;
    const { x, y } = SPOTS[cave];
    return (
      <button
        key={at}
        type="button"
        class="wumpus-door"
        data-aiming={hands.isAiming || undefined}
        style={{ left: `${50 + (100 * x) / SIDE}%`, top: `${50 + (100 * y) / SIDE}%` }}
        aria-label={`${deed}, ${describeKnown(frame, cave)}`}
        aria-keyshortcuts={keys[at]}
        aria-disabled={!hands.isFree || undefined}
        onClick={(): void => hands.choose(cave)}
        onPointerEnter={(): void => hands.pointAt(at)}
        onPointerLeave={(): void => hands.pointAt(null)}
        onFocus={(event: TargetedEvent<HTMLElement>): void =>
          hands.pointAt(event.currentTarget.matches(":focus-visible") ? at : null)
        }
        onBlur={(): void => hands.pointAt(null)}
      >
        <span class="wumpus-key" data-key={keys[at]}>
          <Icon name="next" />
        </span>
      </button>
    );
  };
  return (
    <fieldset class="wumpus-doors" aria-label={`Tunnels from cave ${here}`}>
      {tunnels.map(door)}
    </fieldset>
  );
}

export function Bow({ frame, hands }: ControlProps): JSX.Element {
  if (frame.observation.arrows === 0) {
    return (
      <div class="wumpus-bow">
        <Button icon="flag" onClick={hands.leave}>
          Leave
        </Button>
      </div>
    );
  }
  const reach = (distance: number): JSX.Element => (
    <Button
      key={distance}
      label={`Distance ${distance}`}
      title={`The arrow flies through ${plural(distance, "cave")}`}
      pressed={hands.isAiming && distance === hands.distance}
      onClick={(): void => hands.aim(distance)}
    >
      {distance}
    </Button>
  );
  return (
    <div class="wumpus-bow" data-aiming={hands.isAiming || undefined}>
      <Button class="wumpus-shoot" pressed={hands.isAiming} onClick={hands.toggle}>
        <ArrowIcon />
        Shoot
      </Button>
      <fieldset class="wumpus-distances" aria-label="How many caves the arrow flies through">
        <span class="stat-label">How far</span>
        {DISTANCES.map(reach)}
      </fieldset>
    </div>
  );
}

/** What a click on the map would do now, or else the surprise that the last one brought. */
export function Prompt({ frame, hands }: ControlProps): JSX.Element {
  const { isAiming, distance } = hands;
  const risk =
    distance === DISTANCES.at(-1) ? "The arrow may come back!" : "Choose a cave to shoot into.";
  const armed = isAiming ? `Distance ${distance}. ${risk}` : "Choose a ringed cave to walk into.";
  // On a phone the log is out of sight, and a miss leaves no mark on the map.
  const news = frame.events.findLast(({ type }: WumpusEvent): boolean => type !== "moved");
  if (news && !isAiming) {
    const words = news.type === "missed" ? "Your arrow misses." : describe(news);
    return <p class="wumpus-prompt wumpus-news">{words}</p>;
  }
  return (
    <p class="wumpus-prompt">
      {frame.observation.arrows > 0 ? armed : "Without arrows the hunt can't be won."}
    </p>
  );
}
