/** Lines through the tunnels: where to walk, where an arrow may go, and where the arrows went. */
import type { JSX } from "preact";
import { shotOf } from "../../../worlds/wumpus/agents/shots.ts";
import { CAVES, TUNNELS } from "../../../worlds/wumpus/caves.ts";
import type { WumpusTruth } from "../../../worlds/wumpus/observe.ts";
import { Arrow } from "./art.tsx";
import { heading, OUTLINES, pathThrough, place, SPOTS } from "./geometry.ts";

export interface Aim {
  readonly from: number;
  readonly cave: number;
  readonly distance: number;
}

/** A walk, which starts with the hunter's cave. */
export function Route({ caves }: { readonly caves: readonly number[] }): JSX.Element | null {
  if (caves.length < 2) return null;
  const [here, next] = caves;
  const goal = caves[caves.length - 1];
  return (
    <g class="wumpus-route">
      <path class="wumpus-steps" d={pathThrough(caves)} />
      <path
        class="wumpus-goal"
        d={OUTLINES[goal]}
        style={{ transform: `${place(SPOTS[goal])} scale(1.42)` }}
      />
      <path
        class="wumpus-pointer"
        d="m9 0-16-11 4 11-4 11z"
        style={{ transform: heading(here, next, 0.52) }}
      />
    </g>
  );
}

export function Rings({ around, purpose }: { around: number; purpose: string }): JSX.Element {
  const ring = (cave: number): JSX.Element => (
    <path
      key={cave}
      d={purpose === "shoot" ? RING + SIGHTS : RING}
      style={{ transform: place(SPOTS[cave]) }}
    />
  );
  return (
    <g class="wumpus-rings" data-purpose={purpose}>
      {TUNNELS[around].map(ring)}
    </g>
  );
}

const RING = "M-46 0a46 46 0 0 0 92 0 46 46 0 0 0-92 0";
const SIGHTS = "M-54 0h18M54 0H36M0-54v18M0 54V36";

/** A halo round each cave that a shot may reach: the likelier, the thicker. */
export function Spread({ from, cave, distance }: Aim): JSX.Element {
  const { hits } = shotOf(from, cave, distance);
  const halo = (each: number): JSX.Element => (
    <path
      key={each}
      d={OUTLINES[each]}
      stroke-width={18 + 22 * Math.sqrt(hits[each])}
      opacity={0.35 + 0.65 * hits[each]}
      style={{ transform: place(SPOTS[each]) }}
    />
  );
  return (
    <g class="wumpus-spread">{CAVES.filter((each: number): boolean => hits[each] > 0).map(halo)}</g>
  );
}

export function Nocked({ from, cave }: Aim): JSX.Element {
  return (
    <g style={{ transform: `${heading(from, cave, 0.52)} scale(1.15)` }}>
      <Arrow />
    </g>
  );
}

/** The latest paths only, since more would hide each other. The list beside the map has them all. */
const MOST_PATHS = 8;

export function Flights({ paths }: Pick<WumpusTruth, "paths">): JSX.Element {
  const flight = (path: readonly number[], at: number): JSX.Element => (
    <path key={at} d={pathThrough(path)} pathLength={1} />
  );
  return <g class="wumpus-flights">{paths.slice(-MOST_PATHS).map(flight)}</g>;
}

/** Each arrow, lying where its flight ended. */
export function SpentArrows({ paths }: Pick<WumpusTruth, "paths">): JSX.Element {
  const spent = (path: readonly number[], at: number): JSX.Element | null => {
    if (at < paths.length - MOST_PATHS) return null;
    const [from, to] = path.slice(-2);
    return (
      <g key={at} style={{ transform: heading(from, to, from < 5 && to < 5 ? 0.85 : 0.6) }}>
        <Arrow />
      </g>
    );
  };
  return <g class="wumpus-spent">{paths.map(spent)}</g>;
}
