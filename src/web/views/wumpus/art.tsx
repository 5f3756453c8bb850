/** The cast and the signs. Each is drawn around (0, 0), at the size of the map's caves. */
import type { JSX } from "preact";
import type { Hazard } from "../../../worlds/wumpus/events.ts";

const BAT =
  "M0-3 2.5-7 3.5-2.5C6-6 10-7.5 14-4.5 12-3 11.5-.5 12 2 9.5.5 7.5 1.5 7 4.5 4.5 3 2 4 0 8-2 4-4.5 3-7 4.5-7.5 1.5-9.5.5-12 2-11.5-.5-12-3-14-4.5-10-7.5-6-6-3.5-2.5L-2.5-7z";

interface Living {
  readonly isDead?: boolean;
}

function Eyes({ isDead }: Living): JSX.Element {
  if (isDead) return <path class="wumpus-ink" d="m-10-3 6 6m0-6-6 6M4-3l6 6m0-6L4 3" />;
  return (
    <g class="wumpus-eyes">
      <circle cx="-6.5" r="5.5" fill="#fff" />
      <circle cx="6.5" r="5.5" fill="#fff" />
      <circle cx="-5.2" cy="0.6" r="2.7" fill="#20222e" />
      <circle cx="7.8" cy="0.6" r="2.7" fill="#20222e" />
    </g>
  );
}

export function Hunter({ isDead }: Living): JSX.Element {
  return (
    <g class="wumpus-figure">
      <path d="M-11 13v7h7v-7M4 13v7h7v-7" fill="#5b3a1e" />
      <rect x="-16" y="-15" width="32" height="31" rx="10" fill="#f6b53c" />
      <path d="M8-19C11-28 17-31 23-31 22-24 17-19 10-17z" fill="#f0603f" />
      <path d="M-21-9C-13-14-9-26 1-26 9-25 12-17 20-10 8-7-9-7-21-9z" fill="#2f9e68" />
      <path d="M21-9v28" stroke-width="1.2" />
      <path d="M21-9C33-2 33 12 21 19" fill="none" stroke="#8a5220" stroke-width="3.5" />
      <g transform="translate(0 2)" stroke="none">
        <Eyes isDead={isDead} />
      </g>
    </g>
  );
}

export function Wumpus({ isDead }: Living): JSX.Element {
  return (
    <g class="wumpus-figure">
      <path
        d="M-21-13C-30-17-31-26-27-33-24-26-19-24-12-22zM21-13C30-17 31-26 27-33 24-26 19-24 12-22z"
        fill="#fff3d6"
      />
      <path
        d="M-7-24-3-29 0-24 5-29 7-24C19-23 26-15 26-4l4 5-4 2 3 7-4 1C25 19 21 24 16 24H-16C-21 24-25 19-25 11l-4-1 3-7-4-2 4-5C-26-15-19-23-7-24z"
        fill="#9a6bf0"
      />
      <path d="M-16 5C-6 8 6 8 16 5 15 21-15 21-16 5z" fill="#3a1440" />
      <path d="m-12 6.5 3.5 7 3-6M12 6.5l-3.5 7-3-6" fill="#fff" stroke="none" />
      <g transform="translate(0 -7) scale(1.15)" stroke="none">
        <Eyes isDead={isDead} />
      </g>
      {!isDead && <path d="m-15-16 12 5M15-16 3-11" stroke-width="3.2" />}
    </g>
  );
}

export function Bat(): JSX.Element {
  return (
    <g>
      <path class="wumpus-wings" d={BAT} />
      <path d="M-1.6 0h.01M1.6 0h.01" stroke="#20222e" stroke-width="1.7" />
    </g>
  );
}

export function Colony(): JSX.Element {
  return (
    <g class="wumpus-colony">
      {[
        "translate(0 4) scale(1.9)",
        "translate(-14 -17) rotate(-14) scale(.85)",
        "translate(15 -17) rotate(16) scale(.75)",
      ].map(
        (transform: string): JSX.Element => (
          <g key={transform} transform={transform}>
            <Bat />
          </g>
        ),
      )}
    </g>
  );
}

export function Pit(): JSX.Element {
  return (
    <g>
      <path d="m-28 1 5-12 11-3 8-4 13 2 12 4 7 11-4 11-12 7H-4l-16-4z" fill="#63b6e3" />
      <path d="m-23 3 5-10 9-2 6-3 11 2 10 3 5 9-3 7-9 5H-4l-13-3z" fill="#21608f" />
      <path d="m-20 7 7-7 12-3 13 2 9 6-1 4-9 5H-4l-13-3z" fill="#05060c" />
      <path d="m-18-7 5 7M-3-12l2 9M18-7l-6 6" stroke="#123a5c" stroke-width="1.5" />
    </g>
  );
}

/** Points along the x axis. */
export function Arrow(): JSX.Element {
  return (
    <g class="wumpus-figure" stroke-width="1.5">
      <path d="M-17-1.5h28v3h-28z" fill="#fff3d6" />
      <path d="m21 0-12-6 2 6-2 6z" fill="#d7dde8" />
      <path d="m-10 0-5-6h-7l4 6-4 6h7z" fill="#f0603f" />
    </g>
  );
}

const HORNED =
  "M-9-9-4-5h8l5-4V3a5 5 0 0 1-5 5h-8a5 5 0 0 1-5-5zM-6 1a2.2 2.2 0 1 0 0-.1zM1.6 1a2.2 2.2 0 1 0 0-.1z";
const HOLE = "M-10 0a10 7 0 1 0 0-.1zM-7-.5C-4-6 4-6 7-.5 3-3-3-3-7-.5z";

/** Warnings are lines, and the hazards themselves are solid shapes. */
const WARNINGS = {
  pits: <path d="M-8-2H2a3 3 0 1 0-3-3M-8 3H5a3 3 0 1 1-3 3" />,
  bats: <path class="wumpus-solid" d={BAT} transform="scale(.8)" />,
  wumpus: <path d="M-5.5 6c4-5-4-7 0-12M0 8c5-6-5-10 0-16M5.5 6c4-5-4-7 0-12" />,
  safe: <path d="m-6 .5 4 4 8-9" />,
};
const EMBLEMS = {
  ...WARNINGS,
  pits: <path class="wumpus-solid" d={HOLE} />,
  wumpus: <path class="wumpus-solid" d={HORNED} />,
};

interface SignProps {
  readonly of: Hazard | "safe";
  /** Stands for the hazard itself, not for its warning. */
  readonly itself?: boolean;
}

/** A shape in a circle of radius 14. */
export function Sign({ of, itself }: SignProps): JSX.Element {
  return (
    <g class={`wumpus-sign wumpus-${of}`}>
      <circle r="14" />
      {(itself ? EMBLEMS : WARNINGS)[of]}
    </g>
  );
}

/** A sign beside words, which carry its meaning. */
export function SignIcon(props: SignProps): JSX.Element {
  return (
    <svg class="wumpus-icon" viewBox="-15 -15 30 30" aria-hidden="true">
      <Sign {...props} />
    </svg>
  );
}

export function ArrowIcon({ isSpent }: { readonly isSpent?: boolean }): JSX.Element {
  return (
    <svg
      class="wumpus-quill"
      data-spent={isSpent || undefined}
      viewBox="-10 -23 20 46"
      aria-hidden="true"
    >
      <g transform="rotate(-90)">
        <Arrow />
      </g>
    </svg>
  );
}
