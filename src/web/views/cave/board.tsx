import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Action, Pair } from "../../../worlds/cave/directions.ts";
import type { CaveObservation, PlayerView } from "../../../worlds/cave/observe.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { type CaveProps, type Chart, chartOf, isSame } from "./chart.ts";
import {
  actionToward,
  cameraOn,
  MAX_WHOLE_SIZE,
  roomUnder,
  type Sight,
  sightAround,
  wholeSight,
} from "./geometry.ts";
import { Moves } from "./moves.tsx";
import { Scene } from "./scene.tsx";
import { describeChart } from "./words.ts";

/** The cave as the seat knows it. A click anywhere moves toward that place. */
export function Board(props: CaveProps): JSX.Element {
  const { session, frame } = props;
  const { observation, outcome, truth } = frame;
  const { size, position } = observation;
  const drawing = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<Pair | null>(null);
  const chart = useMemo((): Chart => chartOf(observation, outcome && truth), [frame]);
  const [isWhole, setWhole] = useState(false);
  const canZoom = size > MAX_WHOLE_SIZE && outcome === null;
  const isClose = canZoom && !isWhole;
  const sight = isClose ? sightAround(position, size) : wholeSight(size);

  const roomOf = ({ clientX, clientY }: MouseEvent): Pair => {
    const { x, y, width } = (drawing.current as HTMLDivElement).getBoundingClientRect();
    return roomUnder((clientX - x) / width, (clientY - y) / width, size);
  };
  const point = (event: PointerEvent): void => {
    const room = event.pointerType === "touch" ? null : roomOf(event);
    if (!room || !pointed || !isSame(room, pointed)) setPointed(room);
  };
  const click = (event: MouseEvent): void => {
    if (!session.canAct || (event.target as Element).closest("button")) return;
    void session.act(actionToward(position, roomOf(event)));
  };
  const aimed: Action | null = pointed && actionToward(position, pointed);
  return (
    <div class={classes("cave-board", isClose && "cave-close", session.canAct && "cave-open")}>
      {/* biome-ignore lint/a11y: the buttons inside, and the keys, make the same moves */}
      <div
        ref={drawing}
        class="cave-drawing"
        style={cameraOn(sight, size)}
        onClick={click}
        onPointerMove={point}
        onPointerLeave={(): void => setPointed(null)}
      >
        <Scene
          frame={frame}
          chart={chart}
          sight={sight}
          label={describeChart(chart, observation)}
        />
        {sight.span <= MAX_WHOLE_SIZE && <Moves {...props} chart={chart} aimed={aimed} />}
      </div>
      {canZoom && (
        <button
          type="button"
          class="cave-zoom"
          title="Whole map"
          aria-pressed={isWhole}
          onClick={(): void => setWhole(!isWhole)}
        >
          {isWhole ? <Icon name="plus" /> : <Overview observation={observation} sight={sight} />}
        </button>
      )}
    </div>
  );
}

interface OverviewProps {
  readonly observation: CaveObservation;
  readonly sight: Sight;
}

/** All of a large cave in a corner, since the monster may be out of sight: players are round, and it is pointed. */
function Overview({ observation: { size, players, monster }, sight }: OverviewProps): JSX.Element {
  const room = 100 / size;
  const place = ([x, y]: Pair): string =>
    `translate(${(x - 0.5) * room} ${(size - y + 0.5) * room})`;
  const dot = ({ role, position }: PlayerView): JSX.Element => (
    <circle key={role} class={`cave-body cave-${role}`} r="6" transform={place(position)} />
  );
  return (
    <svg class="cave-art" viewBox="-9 -9 118 118" aria-hidden="true">
      <rect
        class="cave-sight"
        x={(sight.left - 1) * room}
        y={(size - sight.span - sight.bottom + 1) * room}
        width={sight.span * room}
        height={sight.span * room}
        rx="3"
      />
      <path d="M-5 6V-1a5 5 0 0 1 10 0v7z" fill="#a9e2fb" transform={place([size, size])} />
      <path
        class="cave-body cave-monster"
        d="M-7-8 0-3l7-5v8a7 7 0 0 1-14 0z"
        transform={place(monster)}
      />
      {players.map(dot)}
    </svg>
  );
}
