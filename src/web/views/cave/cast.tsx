/** The characters on the board, and their walks from room to room. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pair } from "../../../worlds/cave/directions.ts";
import type { CaveEvent } from "../../../worlds/cave/events.ts";
import type { PlayerView } from "../../../worlds/cave/observe.ts";
import type { Role } from "../../../worlds/cave/params.ts";
import { prefersStillness } from "../../ui/hooks.ts";
import { type CaveFrame, isSame } from "./chart.ts";
import { Explorer, Monster } from "./creatures.tsx";
import { centreOf } from "./geometry.ts";

/** The time of one move. An action's moves are shown one after another. */
const BEAT_MS = 190;

interface CastProps {
  readonly frame: CaveFrame;
  /** Whether they walk, or are simply there. */
  readonly isLively: boolean;
}

export function Cast({ frame, isLively }: CastProps): JSX.Element {
  const { players, monster, leader, size } = frame.observation;
  const places = [...players.map((player: PlayerView): Pair => player.position), monster];
  // Those who share a room stand side by side in it.
  const stanceOf = (index: number): string => {
    const together = [...places.keys()].filter((other: number): boolean =>
      isSame(places[other], places[index]),
    );
    if (together.length === 1) return "none";
    const side = together.indexOf(index) / (together.length - 1) - 0.5;
    return `translate(${side * 42}px, ${-side * 14}px) scale(0.78)`;
  };
  const explorer = (player: PlayerView, index: number): JSX.Element => (
    <Walker
      key={player.role}
      frame={frame}
      who={player.role}
      at={player.position}
      isLively={isLively}
    >
      <g class="cave-stance" style={{ transform: stanceOf(index) }}>
        <Explorer player={player} gaze={wayTo(player.position, [size, size])} />
      </g>
      <Changes frame={frame} who={player.role} />
    </Walker>
  );
  return (
    <>
      <Walker frame={frame} who="monster" at={monster} isLively={isLively}>
        <g class="cave-stance" style={{ transform: stanceOf(players.length) }}>
          <Monster gaze={wayTo(monster, leader)} />
        </g>
      </Walker>
      {players.map(explorer)}
    </>
  );
}

function wayTo(from: Pair, to: Pair): Pair {
  return [to[0] - from[0], to[1] - from[1]];
}

interface PartProps {
  readonly frame: CaveFrame;
  readonly who: Role;
}

interface WalkerProps extends PartProps {
  readonly at: Pair;
  readonly isLively: boolean;
  readonly children: ComponentChildren;
}

/** After a step it follows the moves in the events. After a jump in time it goes straight to its room. */
function Walker({ frame, who, at, isLively, children }: WalkerProps): JSX.Element {
  const { size } = frame.observation;
  const element = useRef<SVGGElement>(null);
  const before = useRef({ step: frame.step, at, size });
  const styleAt = (room: Pair): { translate: string } => ({
    translate: `${centreOf(room, size).join("px ")}px`,
  });

  useLayoutEffect((): void => {
    const earlier = before.current;
    before.current = { step: frame.step, at, size };
    if (earlier.size !== size || !isLively || prefersStillness()) return;
    const stops = [earlier.at];
    for (const event of frame.step === earlier.step + 1 ? frame.events : []) {
      if (event.type === "move") stops.push(event.who === who ? event.to : stops[stops.length - 1]);
    }
    // A user's room may send its visitor elsewhere.
    if (!isSame(stops[stops.length - 1], at)) stops.push(at);
    element.current?.animate(
      stops.map((room: Pair): Keyframe => ({ ...styleAt(room), easing: "ease-in-out" })),
      BEAT_MS * (stops.length - 1),
    );
  }, [frame]);

  return (
    <g ref={element} style={styleAt(at)}>
      {children}
    </g>
  );
}

/** The health that the latest action gave or took, floating up from the player. */
function Changes({ frame, who }: PartProps): JSX.Element | null {
  const change = frame.events.reduce(
    (sum: number, event: CaveEvent): number =>
      event.type === "health" && event.who === who ? sum + event.change : sum,
    0,
  );
  if (change === 0) return null;
  return (
    <text key={frame.step} class={`cave-change ${change < 0 ? "cave-loss" : "cave-gain"}`} y="-30">
      {change < 0 ? "−" : "+"}
      {Math.abs(change)}
    </text>
  );
}
