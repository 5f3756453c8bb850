import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Pair } from "../../../worlds/cave/directions.ts";
import type { PlayerView } from "../../../worlds/cave/observe.ts";
import { Cast } from "./cast.tsx";
import type { CaveFrame, Chart, ChartedRoom } from "./chart.ts";
import { CELL, centreOf, MARGIN, type Sight, sideOf, wholeSight } from "./geometry.ts";
import { Crystals, Numbers, Rock, rockPath, Toadstools } from "./rock.tsx";
import { Tile } from "./room.tsx";
import "./art.css";

/** With more rooms to a side than this, nothing is animated: each frame would paint them all again. */
const MAX_LIVELY = 12;
/** Rooms are drawn this far beyond the sight, so that they are there when it glides to them. */
const SPARE = 2;

interface SceneProps {
  readonly frame: CaveFrame;
  readonly chart: Chart;
  /** The rooms that can be seen. All of them, if not given. */
  readonly sight?: Sight;
  /** The picture in words. */
  readonly label: string;
}

/** The whole drawing of a cave: rock, rooms and characters. */
export function Scene({ frame, chart, sight, label }: SceneProps): JSX.Element {
  const { size, players } = frame.observation;
  const { left, bottom, span } = sight ?? wholeSight(size);
  const glow = useId();
  const rooms = useMemo(
    (): JSX.Element => <Rooms chart={chart} sight={{ left, bottom, span }} />,
    [chart, left, bottom, span],
  );
  const light = (room: Pair, key: string): JSX.Element => (
    <circle
      key={key}
      class="cave-light"
      r={1.9 * CELL}
      fill={`url(#${glow})`}
      style={{ translate: `${centreOf(room, size).join("px ")}px` }}
    />
  );
  return (
    <svg
      class={span > MAX_LIVELY ? "cave-art cave-distant" : "cave-art"}
      viewBox={`${-MARGIN} ${-MARGIN} ${sideOf(size)} ${sideOf(size)}`}
      role="img"
      aria-label={label}
    >
      <radialGradient id={glow}>
        <stop offset=".18" stop-color="#ffc978" stop-opacity=".08" />
        <stop offset=".3" stop-color="#ffc978" stop-opacity=".34" />
        <stop offset=".62" stop-color="#ffb867" stop-opacity=".13" />
        <stop offset="1" stop-color="#ffb867" stop-opacity="0" />
      </radialGradient>
      <clipPath id={`${glow}-reach`}>
        <path d={rockPath(size)} />
      </clipPath>
      {rooms}
      <g clip-path={`url(#${glow}-reach)`}>
        {light([size, size], "exit")}
        {players.map(({ position, role }: PlayerView): JSX.Element => light(position, role))}
      </g>
      <Cast frame={frame} isLively={span <= MAX_LIVELY} />
    </svg>
  );
}

function Rooms({ chart, sight }: { readonly chart: Chart; readonly sight: Sight }): JSX.Element {
  const size = chart.length;
  const far = size * CELL;
  const isNear = (offset: number): boolean => offset >= -SPARE && offset < sight.span + SPARE;
  const isDrawn = ({ position: [x, y] }: ChartedRoom): boolean =>
    isNear(x - sight.left) && isNear(y - sight.bottom);
  const tile = (room: ChartedRoom): JSX.Element => {
    const [x, y] = room.position;
    return (
      <g
        key={`${x},${y}`}
        transform={`translate(${centreOf(room.position, size)})`}
        style={{ "--along": (x + y) / (2 * size) }}
      >
        <Tile room={room} isExit={x === size && y === size} />
      </g>
    );
  };
  return (
    <>
      <Rock size={size} />
      {sight.span <= MAX_LIVELY && <Numbers size={size} />}
      {chart.flat().filter(isDrawn).map(tile)}
      <Crystals transform="translate(-8 6) rotate(-8) scale(.95)" />
      <Crystals transform={`translate(${far + 8} ${far + 16}) scale(-1 1)`} />
      <Toadstools transform={`translate(${2 * CELL} 4) scale(.9)`} />
      <Toadstools transform={`translate(${far + 12} ${far - 2 * CELL + 12}) scale(-.8 .8)`} />
    </>
  );
}
