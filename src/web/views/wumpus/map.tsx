import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { WumpusHint } from "../../../worlds/wumpus/agents/hint.ts";
import { CAVES } from "../../../worlds/wumpus/caves.ts";
import { Chart } from "../../../worlds/wumpus/chart.ts";
import { Actors } from "./actors.tsx";
import { type CaveProps, Chamber, Marks } from "./chamber.tsx";
import type { WumpusFrame } from "./frame.ts";
import { OUTLINES, PAIRS, pathThrough, place, SIDE, SPOTS } from "./geometry.ts";
import { SCENERY } from "./scenery.tsx";
import { type Aim, Flights, Nocked, Rings, Route, SpentArrows, Spread } from "./trails.tsx";
import "./map.css";
import "./motion.css";

interface MapProps {
  readonly frame: WumpusFrame;
  /** Chances to write on the caves. */
  readonly hint?: WumpusHint | null;
  readonly route?: readonly number[];
  readonly aim?: Aim | null;
  /** Rings the caves next door, as places to walk or to shoot into. */
  readonly rings?: "walk" | "shoot" | null;
  /** What lies over the map, in a square of its size. */
  readonly children?: ComponentChildren;
}

const ALL_TUNNELS = PAIRS.map(pathThrough).join("");
const RIMS = CAVES.map(
  (cave: number): JSX.Element => (
    <path key={cave} d={OUTLINES[cave]} style={{ transform: place(SPOTS[cave]) }} />
  ),
);

/** The caves as the hunter knows them, with the truth once the frame has it. The page says the same in words. */
export function CaveMap({
  frame,
  hint = null,
  route = [],
  aim,
  rings,
  children,
}: MapProps): JSX.Element {
  const glow = useId();
  const { cave: here, history } = frame.observation;
  const chart = new Chart(history);
  const isLit = (pair: readonly number[]): boolean =>
    pair.every((cave: number): boolean => chart.visited.has(cave));
  const forEachCave = (Part: (props: CaveProps) => JSX.Element): JSX.Element[] =>
    CAVES.map(
      (cave: number): JSX.Element => (
        <Part key={cave} frame={frame} chart={chart} cave={cave} hint={hint} />
      ),
    );
  const ended = frame.outcome && frame.truth;
  return (
    <div class="wumpus-rock">
      <div class="wumpus-square">
        <svg
          class="wumpus-map"
          viewBox={`${-SIDE / 2} ${-SIDE / 2} ${SIDE} ${SIDE}`}
          aria-hidden="true"
        >
          <radialGradient id={glow}>
            <stop offset="0.15" stop-color="var(--wumpus-lamp)" />
            <stop offset="1" stop-color="var(--wumpus-lamp)" stop-opacity="0" />
          </radialGradient>
          {SCENERY}
          <circle
            class="wumpus-glow"
            r="150"
            fill={`url(#${glow})`}
            style={{ transform: place(SPOTS[here]) }}
          />
          {aim?.from === here && <Spread {...aim} />}
          <g class="wumpus-rims">{RIMS}</g>
          <path class="wumpus-bore" d={ALL_TUNNELS} />
          <path class="wumpus-tunnel" d={ALL_TUNNELS} />
          <path class="wumpus-tunnel" data-lit d={PAIRS.filter(isLit).map(pathThrough).join("")} />
          {ended && <Flights paths={ended.paths} />}
          {aim && <path class="wumpus-aim" d={pathThrough([aim.from, aim.cave])} />}
          <Route caves={[here, ...route]} />
          {forEachCave(Chamber)}
          {ended && <SpentArrows paths={ended.paths} />}
          {rings && <Rings around={here} purpose={rings} />}
          <Actors frame={frame} />
          {aim && <Nocked {...aim} />}
          {forEachCave(Marks)}
        </svg>
        {children}
      </div>
    </div>
  );
}
