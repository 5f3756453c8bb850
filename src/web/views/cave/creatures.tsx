/** The explorer and the monster, drawn around the origin. */
import type { JSX } from "preact";
import type { Pair } from "../../../worlds/cave/directions.ts";
import type { PlayerView } from "../../../worlds/cave/observe.ts";

interface ExplorerProps {
  readonly player: Pick<PlayerView, "role" | "poisoned" | "fate">;
  /** The way that it looks: a step, of any length, in the cave's directions. */
  readonly gaze: Pair;
}

export function Explorer({ player: { role, poisoned, fate }, gaze }: ExplorerProps): JSX.Element {
  return (
    <g class={`cave-creature cave-${role}`}>
      <ellipse class="cave-shadow" cy="33" rx="24" ry="6" />
      <path class="cave-boots" d="M-18 34c0-12 14-12 14 0zM4 34c0-12 14-12 14 0z" />
      <g class={fate === null ? "cave-breath" : fate === "escaped" ? "cave-cheer" : undefined}>
        <rect class="cave-body" x="-24" y="-22" width="48" height="50" rx="18" />
        {poisoned && <Sickness />}
        <path class="cave-helmet" d="M-24-13c0-29 48-29 48 0h2a3 3 0 0 1 0 6h-52a3 3 0 0 1 0-6z" />
        <circle class="cave-lamp" cy="-22" r="7" />
        {fate === null ? <Eyes y={5} gaze={gaze} /> : <path class="cave-line" d={SHUT[fate]} />}
        <path class="cave-line" d={mouthOf(poisoned, fate)} />
        {role !== "player" && (
          <g class="cave-badge" transform="translate(-25 20)">
            <circle r="12" />
            <text>{role.at(-1)}</text>
          </g>
        )}
      </g>
    </g>
  );
}

const CROSSED = "m-14 1 9 9m0-9-9 9M5 1l9 9m0-9-9 9";
const SHUT = { escaped: "M-15 7q5-9 10 0M5 7q5-9 10 0", caught: CROSSED, died: CROSSED };

function mouthOf(poisoned: boolean, fate: PlayerView["fate"]): string {
  if (fate === "escaped") return "M-8 14q8 12 16 0z";
  if (fate !== null) return "M-5 20q5-4 10 0";
  return poisoned ? "M-9 20q3-4 6 0t6 0 6 0" : "M-4 18q4 4 8 0";
}

function Sickness(): JSX.Element {
  return (
    <>
      <path
        d="M-22.5 11q6 5 11 2t11 0 11 0 12-2A17 17 0 0 1 6 26.5H-6A17 17 0 0 1-22.5 11z"
        fill="#a6e84c"
      />
      <g class="cave-bubbles">
        <circle cx="31" cy="-14" r="5" />
        <circle cx="-31" cy="-22" r="4" />
        <circle cx="26" cy="-31" r="3.5" />
      </g>
    </>
  );
}

export function Monster({ gaze }: { readonly gaze: Pair }): JSX.Element {
  return (
    <g class="cave-creature cave-monster">
      <ellipse class="cave-shadow" cy="35" rx="28" ry="6" />
      <g class="cave-breath">
        <path
          class="cave-horns"
          d="M-24-14c-12-5-14-16-11-27 4 8 11 12 22 14zM24-14c12-5 14-16 11-27-4 8-11 12-22 14z"
        />
        <path
          class="cave-body"
          d="M-31 2c0-20 11-31 25-33l3-6 5 5 6-4 2 6C23-27 31-16 31 2l2 29-10-5-7 8-8-6-8 7-8-7-8 6-7-8-10 5z"
        />
        <Eyes y={-7} gaze={gaze} />
        <path class="cave-brows" d="m-21-19 17 7m25-7-17 7" />
        <path d="M-18 6q18 7 36 0c-1 20-35 20-36 0z" fill="#3a0d16" />
        <path d="m-15 6.5 4 9 4-7.5 3.5 6L0 9l3.5 5L7 8l4 7.5 4-9q-15 5-30 0z" fill="#fff" />
      </g>
    </g>
  );
}

function Eyes({ y, gaze }: { readonly y: number; readonly gaze: Pair }): JSX.Element {
  const scale = 3 / (Math.hypot(...gaze) || 1);
  return (
    <g transform={`translate(0 ${y})`}>
      <g class="cave-eyes">
        <circle cx="-10" r="8" />
        <circle cx="10" r="8" />
        <g class="cave-pupils" style={{ translate: `${gaze[0] * scale}px ${-gaze[1] * scale}px` }}>
          <circle cx="-10" r="4" />
          <circle cx="10" r="4" />
        </g>
      </g>
    </g>
  );
}
