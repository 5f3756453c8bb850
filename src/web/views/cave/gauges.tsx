/** Health, poison and moves left, above the board. */
import type { JSX } from "preact";
import { NAMES } from "../../../worlds/cave/events.ts";
import type { PlayerView } from "../../../worlds/cave/observe.ts";
import { Icon } from "../../ui/icon.tsx";
import { Stat } from "../../ui/stat.tsx";
import { numberOf } from "../../ui/words.ts";
import type { CaveProps } from "./chart.ts";

/** At this share of full health or less, the bar turns red. */
const LOW = 0.4;

export function Gauges({ run: { params }, frame }: CaveProps): JSX.Element {
  const { players, role, movesLeft } = frame.observation;
  const moves = role === "monster" ? params.monsterMoves : params.playerMoves;
  const left = frame.outcome ? 0 : movesLeft;
  const isAlone = players.length === 1;
  const health = (player: PlayerView): JSX.Element => (
    <Stat key={player.role} label={isAlone ? "Health" : NAMES[player.role]}>
      <Health player={player} full={params.health} />
    </Stat>
  );
  const pip = (_: unknown, index: number): JSX.Element => (
    <span key={index} class={index < left ? "cave-pip" : "cave-pip cave-spent"} />
  );
  return (
    <>
      {players.map(health)}
      {isAlone && <Poison isPoisoned={players[0].poisoned} />}
      <Stat label="Moves left">
        {Array.from({ length: moves }, pip)}
        <span class="visually-hidden">{left}</span>
      </Stat>
    </>
  );
}

interface HealthProps {
  readonly player: PlayerView;
  readonly full: number;
}

/** A drop of poison takes the heart's place while the player is poisoned. */
function Health({ player: { role, health, poisoned, fate }, full }: HealthProps): JSX.Element {
  const share = Math.min(1, health / full);
  const isOut = role !== "player" && fate !== null && fate !== "escaped";
  return (
    <span class={`cave-health cave-health-${role} ${share <= LOW ? "cave-low" : ""}`}>
      {poisoned ? (
        <svg class="icon cave-drop" viewBox="0 0 24 24" role="img" aria-label="poisoned">
          <path d="M12 3c4 5 7 8 7 11.5a7 7 0 0 1-14 0C5 11 8 8 12 3z" />
        </svg>
      ) : (
        <Icon name="heart" />
      )}
      <span class="cave-bar" style={{ "--share": isOut ? 0 : share }} />
      <span class="cave-figure">{isOut ? "Out" : numberOf(health)}</span>
    </span>
  );
}

function Poison({ isPoisoned }: { readonly isPoisoned: boolean }): JSX.Element {
  return (
    <Stat label="Poison">
      <span class={isPoisoned ? "cave-poison cave-poisoned" : "cave-poison"}>
        {isPoisoned ? "Poisoned" : "None"}
      </span>
    </Stat>
  );
}
