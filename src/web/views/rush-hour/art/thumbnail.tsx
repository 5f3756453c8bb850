import type { JSX } from "preact";
import type { CarData } from "../../../../worlds/rush-hour/car.ts";
import { type Cell, exitRowOf, type Layout } from "../../../../worlds/rush-hour/layout.ts";
import { paintOf } from "./vehicle.tsx";

/** A puzzle in a few shapes, for a list of many. */
export function Thumbnail({
  layout: { size, cars, walls },
}: {
  readonly layout: Layout;
}): JSX.Element {
  const block = (car: CarData, index: number): JSX.Element => (
    <rect
      key={car.name}
      x={car.column * 10 + 1}
      y={car.row * 10 + 1}
      width={(car.orientation === "h" ? car.length : 1) * 10 - 2}
      height={(car.orientation === "v" ? car.length : 1) * 10 - 2}
      rx="2.6"
      fill={paintOf(car, index === 0)}
      stroke={index === 0 ? "#fff" : "none"}
    />
  );
  const wall = ([row, column]: Cell): string => `M${column * 10 + 1.5} ${row * 10 + 1.5}h7v7h-7z`;
  const side = size * 10 + 6;
  return (
    <svg class="rh-thumbnail" viewBox={`-3 -3 ${side} ${side}`} aria-hidden="true">
      <path d={walls.map(wall).join("")} fill="#9a9488" />
      {cars.map(block)}
      <path
        d={`M${size * 10 + 1} ${exitRowOf(size) * 10 + 1}v8`}
        stroke="#ffd24a"
        stroke-width="1.6"
        stroke-linecap="round"
      />
    </svg>
  );
}
