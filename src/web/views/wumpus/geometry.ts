/** The dodecahedron pressed flat into three rings, around the point (0, 0). */
import { CAVES, TUNNELS } from "../../../worlds/wumpus/caves.ts";

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The side of the square that the map fills. */
export const SIDE = 620;

export const SPOTS: readonly Spot[] = CAVES.map((cave: number): Spot => {
  if (cave < 5) return polar(262, 72 * cave);
  if (cave < 15) return polar(cave % 2 === 1 ? 160 : 190, 36 * (cave - 5));
  return polar(86, 36 + 72 * (cave - 15));
});

/** Each tunnel once. */
export const PAIRS: readonly (readonly number[])[] = CAVES.flatMap((cave: number): number[][] =>
  TUNNELS[cave]
    .filter((next: number): boolean => next > cave)
    .map((next: number): number[] => [cave, next]),
);

/** Degrees go clockwise from the top. */
function polar(radius: number, degrees: number): Spot {
  const angle = (degrees * Math.PI) / 180;
  return { x: radius * Math.sin(angle), y: 6 - radius * Math.cos(angle) };
}

/** The control point of a tunnel's curve. The outer ones swing wide, and the others wander a little. */
function bendOf(from: number, to: number): Spot {
  const [one, other] = [SPOTS[Math.min(from, to)], SPOTS[Math.max(from, to)]];
  const sway = Math.max(from, to) < 5 ? 0 : 0.16 * Math.sin(7 * (from + to) + from * to);
  const swing = Math.max(from, to) < 5 ? 1.47 : 1;
  return {
    x: (swing * (one.x + other.x)) / 2 + sway * (one.y - other.y),
    y: (swing * (one.y + other.y)) / 2 - sway * (one.x - other.x),
  };
}

/** The point that is `share` of the way through a tunnel. */
export function along(from: number, to: number, share: number): Spot {
  const [start, bend, end] = [SPOTS[from], bendOf(from, to), SPOTS[to]];
  const mix = (axis: keyof Spot): number =>
    (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * end[axis];
  return { x: mix("x"), y: mix("y") };
}

/** A transform that puts something in a tunnel, with its x axis pointing on. It suits CSS. */
export function heading(from: number, to: number, share: number): string {
  const [here, ahead] = [along(from, to, share), along(from, to, share + 0.01)];
  return `${place(here)} rotate(${Math.atan2(ahead.y - here.y, ahead.x - here.x)}rad)`;
}

export function place({ x, y }: Spot): string {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}

/** An SVG path through the tunnels between these caves. */
export function pathThrough(caves: readonly number[]): string {
  const leg = (cave: number, at: number): string =>
    at === 0
      ? `M${pair(SPOTS[cave])}`
      : `Q${pair(bendOf(caves[at - 1], cave))} ${pair(SPOTS[cave])}`;
  return caves.map(leg).join("");
}

/** Each cave's own rough outline, around (0, 0). */
export const OUTLINES: readonly string[] = CAVES.map((cave: number): string => {
  const corner = (_: unknown, at: number): string => {
    const angle = ((at + 0.25 * Math.sin(cave * 5 + at * 3)) * 2 * Math.PI) / 9 + cave;
    const radius = 31 + 2.5 * Math.sin(cave * 3 + at * at);
    return pair({ x: 1.06 * radius * Math.cos(angle), y: radius * Math.sin(angle) });
  };
  return `M${Array.from({ length: 9 }, corner).join("L")}z`;
});

function pair({ x, y }: Spot): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export const ARROW_KEYS: Readonly<Record<string, Spot>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** A different arrow key for each of a cave's tunnels: those that together point most nearly along them. */
export function keysOf(cave: number): string[] {
  const match = (key: string, tunnel: number): number => {
    const mouth = along(cave, TUNNELS[cave][tunnel], 0.6);
    const [x, y] = [mouth.x - SPOTS[cave].x, mouth.y - SPOTS[cave].y];
    return (x * ARROW_KEYS[key].x + y * ARROW_KEYS[key].y) / Math.hypot(x, y);
  };
  const score = ([a, b, c]: string[]): number => match(a, 0) + match(b, 1) + match(c, 2);
  const extend = (keys: string[]): string[][] =>
    Object.keys(ARROW_KEYS)
      .filter((key: string): boolean => !keys.includes(key))
      .map((key: string): string[] => [...keys, key]);
  const choices = extend([]).flatMap(extend).flatMap(extend);
  return choices.sort((one: string[], other: string[]): number => score(other) - score(one))[0];
}
