/** The rock that the rooms are cut from. Its roughness is the same in every game, so it tells nothing. */
import type { JSX } from "preact";
import { Random } from "../../../engine/random.ts";
import type { Pair } from "../../../worlds/cave/directions.ts";
import { CELL, MARGIN } from "./geometry.ts";

/** A closed path through points, each moved by up to `roughness`. */
export function roughPath(points: readonly Pair[], roughness: number, seed: number): string {
  const random = new Random(seed);
  const shaken = (value: number): number => value + random.between(-roughness, roughness);
  return `M${points.map((point: Pair): string => point.map(shaken).join(" ")).join(" ")}z`;
}

/** Points around the rooms, clockwise, with the corners cut off. */
function outline(size: number): Pair[] {
  const [near, far] = [11 - MARGIN, size * CELL + MARGIN - 11];
  const count = Math.ceil(size * 1.4);
  const along = Array.from({ length: count + 1 }, (_: unknown, index: number): number =>
    Math.round((index * size * CELL) / count),
  );
  return [
    ...along.map((x: number): Pair => [x, near]),
    ...along.map((y: number): Pair => [far, y]),
    ...along.toReversed().map((x: number): Pair => [x, far - 2]),
    ...along.toReversed().map((y: number): Pair => [near, y]),
  ];
}

/** The shape of all the rock. */
export function rockPath(size: number): string {
  return roughPath(outline(size), 5, size);
}

export function Rock({ size }: { readonly size: number }): JSX.Element {
  const path = rockPath(size);
  return (
    <>
      <path class="cave-rock-edge" d={path} transform="translate(0 7)" />
      <path class="cave-rock" d={path} />
    </>
  );
}

/** The numbers of the columns and rows, by which the log names a room. */
export function Numbers({ size }: { readonly size: number }): JSX.Element {
  const pair = (_: unknown, index: number): JSX.Element => (
    <g key={index}>
      <text x={(index + 0.5) * CELL} y={size * CELL + 14}>
        {index + 1}
      </text>
      <text x="-16" y={(size - index - 0.5) * CELL}>
        {index + 1}
      </text>
    </g>
  );
  return (
    <g class="cave-numbers" font-size={Math.min(24, 11 + 1.3 * size)}>
      {Array.from({ length: size }, pair)}
    </g>
  );
}

/** These two stand on the origin of `transform`. */
export function Crystals({ transform }: { readonly transform: string }): JSX.Element {
  return (
    <g transform={transform} class="cave-crystals">
      <path fill="#56b8d8" d="M-4 2-20-12l-3-13 13 5L3-4zM3 2l9-19 13-6-1 13L11 3z" />
      <path fill="#8fe3f0" d="M-6 3-9-27l8-13 9 12L6 3z" />
      <path fill="#d9f8fc" d="m-1-40 9 12L6 3H0zM25-23l-1 13L11 3H8z" opacity=".75" />
    </g>
  );
}

export function Toadstools({ transform }: { readonly transform: string }): JSX.Element {
  return (
    <g transform={transform}>
      <path fill="#efe2c8" d="M-9 0q2-9 0-18h7q-1 9 2 18zM9 0q2-5 2-10h5q-2 5-1 10z" />
      <path fill="#e9895a" d="M-20-16c0-19 28-19 28 0q-14 4-28 0zM5-10c2-12 19-9 17 3Q13-6 5-10z" />
      <path class="cave-spots" d="M-12-21h.1M-4-25h.1M1-20h.1M14-12h.1" />
    </g>
  );
}
