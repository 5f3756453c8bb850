/** A room: a slab of rock until it is known, and then a hollow in its own colour, with a picture of its kind. */

import type { JSX } from "preact";
import type { Ink } from "../../../engine/drawing.ts";
import type { Pair } from "../../../worlds/cave/directions.ts";
import { HealingRoom, PoisonRoom, Room, TrapRoom } from "../../../worlds/cave/room.ts";
import { classes } from "../../ui/classes.ts";
import type { ChartedRoom } from "./chart.ts";
import { roughPath } from "./rock.tsx";

// biome-ignore format: a line for each side
const OCTAGON: readonly Pair[] = [
  [-25, -39], [25, -39],
  [39, -25], [39, 25],
  [25, 39], [-25, 39],
  [-39, 25], [-39, -25],
];
const SHAPES = Array.from({ length: 13 }, (_: unknown, seed: number): string =>
  roughPath(OCTAGON, 3, seed),
);
const CRACKS = [
  "m-24-20 9 4 4 9m-4-9 8-4M20 20h.1M13 25h.1",
  "m26 6-9 6-1 10M-20-18h.1M-12-23h.1",
  "M-22 18h11m5 0h.1M14-22h9",
  "m10-28-3 10 8 7M-21 20h.1",
  "m-27 8 10 3 5 10m-5-10 6-6M21-19h.1",
  "M-20-21h12M18 17h.1M24 10h.1",
  "M9 23h13m-6-7h9M-19-15h.1",
];

const PICTURES: Readonly<Record<string, () => JSX.Element>> = {
  [TrapRoom.symbol]: Spikes,
  [PoisonRoom.symbol]: Pool,
  [HealingRoom.symbol]: Flask,
};

interface TileProps {
  readonly room: ChartedRoom;
  readonly isExit?: boolean;
}

/** Drawn around the origin. */
export function Tile({ room: { position, entered, ink }, isExit }: TileProps): JSX.Element {
  const [x, y] = position;
  const variety = 5 * x + 3 * y + x * y;
  const shape = SHAPES[variety % SHAPES.length];
  const cracks = <path class="cave-cracks" d={CRACKS[variety % CRACKS.length]} />;
  if (ink === null && !isExit) {
    return (
      <g key="slab" class={`cave-slab cave-shade-${(x + 2 * y + variety) % 3}`}>
        <path class="cave-slab-side" d={shape} transform="translate(0 2)" />
        <path class="cave-slab-top" d={shape} transform="translate(0 -3) scale(1 .94)" />
        {cracks}
      </g>
    );
  }
  const isPlain = ink === null || (ink.symbol === Room.symbol && ink.colour === Room.colour);
  return (
    <g
      key="hollow"
      class={classes("cave-hollow", isPlain && "cave-plain", !entered && !isExit && "cave-missed")}
      style={isPlain ? undefined : { "--room": ink.colour }}
    >
      <path class="cave-wall" d={shape} />
      <path class="cave-floor" d={shape} transform="translate(0 4) scale(.97 .9)" />
      {isExit ? <Doorway /> : !isPlain && <Picture ink={ink} />}
      {isPlain && !isExit && (entered ? <Footprints /> : cracks)}
      {entered && !isPlain && <path class="cave-trodden" d={shape} transform="scale(1.14)" />}
    </g>
  );
}

function Footprints(): JSX.Element {
  return (
    <g class="cave-footprints" transform="translate(0 4) rotate(35)">
      <path d="M-14 8c-3-18 13-18 10 0zm0 3h10c0 9-10 9-10 0zM4-6c-3-18 13-18 10 0zm0 3h10c0 9-10 9-10 0z" />
    </g>
  );
}

function Picture({ ink }: { readonly ink: Ink }): JSX.Element {
  const Drawn = PICTURES[ink.symbol];
  if (Drawn) return <Drawn />;
  return (
    <>
      <circle class="cave-token" cy="4" r="22" />
      <text class="cave-symbol" y="4">
        {ink.symbol}
      </text>
    </>
  );
}

function Spikes(): JSX.Element {
  const spike = ([x, y]: Pair): JSX.Element => (
    <g key={`${x},${y}`} transform={`translate(${x} ${y})`}>
      <ellipse rx="11" ry="4.5" fill="#2b0a10" opacity=".7" />
      <g class="cave-spike">
        <path d="M-7.5 0 0-27 7.5 0Q0 4-7.5 0z" fill="#f3ece4" />
        <path d="M0-27 7.5 0Q4 2 1 2z" fill="#b9a9ae" />
      </g>
    </g>
  );
  // biome-ignore format: the back row and the front row
  const places: Pair[] = [[-14, 0], [14, 0], [-27, 25], [0, 31], [27, 25]];
  return <>{places.map(spike)}</>;
}

function Pool(): JSX.Element {
  return (
    <>
      <path
        d="M-32 10c-4-12 8-19 19-18 8 1 11-7 22-5s11 8 18 13c10 8 5 21-6 24-8 2-11 9-24 8S-29 20-32 10z"
        fill="#a6e84c"
        stroke="#1c6b34"
        stroke-width="3"
      />
      <path class="cave-ripples" d="M-20 13q5-5 10 0t10 0M6 20q4-4 8 0" />
      <g class="cave-bubbles">
        <circle cx="-16" cy="-9" r="6" />
        <circle cx="14" cy="1" r="8" />
        <circle cx="3" cy="-20" r="4" />
      </g>
    </>
  );
}

function Flask(): JSX.Element {
  return (
    <>
      <ellipse cy="31" rx="19" ry="5" fill="#5c3d00" opacity=".35" />
      <path d="M-6-18v10a20 20 0 1 0 12 0v-10z" fill="#fff8e3" />
      <path d="M-15 5a16 16 0 1 0 30 0q-7-4-15 0t-15 0z" fill="#ef5d7a" />
      <path d="M0 10v12m-6-6H6" stroke="#fff" stroke-width="4" stroke-linecap="round" />
      <rect x="-8" y="-25" width="16" height="9" rx="3" fill="#7a4a1e" />
      <path
        d="m-26-16 2 5 5 2-5 2-2 5-2-5-5-2 5-2zM26-8l1.5 3.5L31-3l-3.5 1.5L26 2l-1.5-3.5L21-3l3.5-1.5z"
        fill="#fff8e3"
      />
    </>
  );
}

/** The way out, with daylight in it. */
function Doorway(): JSX.Element {
  return (
    <>
      <path d="M-36 30V-6a36 38 0 0 1 72 0v36z" fill="#d8c49c" stroke="#6d5a45" stroke-width="3" />
      <path
        d="M-36 10h10m-9-24 10 3m7-28 5 10m31-10-5 10m22 15-10 3m11 21H26"
        stroke="#6d5a45"
        stroke-width="2"
      />
      <path d="M-26 30V-5a26 28 0 0 1 52 0v35z" fill="#a9e2fb" />
      <circle cx="8" cy="-10" r="10" fill="#ffd84d" />
      <path d="M-20-6a5 5 0 0 1 7-5 6 6 0 0 1 11 2 3 3 0 0 1 0 6h-16z" fill="#fff" />
      <path d="M-26 30V14Q-8 0 26 17v13z" fill="#7fcb6b" />
      <path d="M-26 30v-6Q4 9 26 11v19z" fill="#4fae5c" />
      <path d="M-14 30Q-2 22 6 14q3 9 8 16l8 11h-46z" fill="#fff3cf" />
      <path d="M-26 30V-5a26 28 0 0 1 52 0v35" fill="none" stroke="#6d5a45" stroke-width="3" />
    </>
  );
}
