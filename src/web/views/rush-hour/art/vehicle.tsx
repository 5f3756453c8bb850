/** Cars and trucks from above. Each is drawn facing right, 100 units to a cell, and then turned. */
import type { JSX } from "preact";
import type { CarData } from "../../../../worlds/rush-hour/car.ts";
import { colourOf } from "../../../../worlds/rush-hour/display.ts";
import "./vehicle.css";

interface Model {
  readonly drawing: JSX.Element;
  /** How far from the tail its name is painted. */
  readonly nameAt: number;
}

/** A car's looks go by its name, so that it keeps them when others are added or removed. */
function numberOf(name: string): number {
  return [...name].reduce(
    (sum: number, letter: string): number => sum * 5 + letter.charCodeAt(0),
    6,
  );
}

export function paintOf({ name }: CarData, isTarget: boolean): string {
  return colourOf(isTarget ? 0 : 1 + (numberOf(name) % 600));
}

interface VehicleProps {
  readonly car: CarData;
  readonly isTarget?: boolean;
  readonly nameless?: boolean;
}

export function Vehicle({ car, isTarget = false, nameless }: VehicleProps): JSX.Element {
  const long = car.length * 100;
  const number = numberOf(car.name);
  const { drawing, nameAt } = modelOf(long, number, isTarget);
  const isReversed = !isTarget && number % 2 === 1;
  const isAcross = car.orientation === "h";
  const along = isReversed ? long - nameAt : nameAt;
  const turn = isAcross ? "" : "matrix(0 1 1 0 0 0)";
  return (
    <svg
      class="rh-vehicle"
      viewBox={isAcross ? `0 0 ${long} 100` : `0 0 100 ${long}`}
      style={{ "--paint": paintOf(car, isTarget) }}
      aria-hidden="true"
    >
      <g transform={`${turn} matrix(${isReversed ? `-1 0 0 1 ${long}` : "1 0 0 1 0"} 0)`}>
        {drawing}
      </g>
      {!nameless && (
        <text
          x={isAcross ? along : 50}
          y={isAcross ? 50 : along}
          dy="0.35em"
          font-size={Math.min(34, 62 / car.name.length)}
        >
          {car.name}
        </text>
      )}
    </svg>
  );
}

function modelOf(long: number, number: number, isTarget: boolean): Model {
  if (isTarget) return racer(long);
  if (long > 200) return number % 3 === 0 ? bus(long) : lorry(long);
  return [saloon, estate, saloon, pickup, estate][number % 5]();
}

function wheels(...places: number[]): JSX.Element[] {
  return places.map(
    (x: number): JSX.Element => (
      <rect key={x} class="rh-tyre" x={x - 15} y="8" width="30" height="84" rx="5" />
    ),
  );
}

function lamps(nose: number): JSX.Element {
  return (
    <>
      <path class="rh-headlamp" d={`M${nose - 13} 22q6 3 8 11M${nose - 13} 78q6-3 8-11`} />
      <path class="rh-tail-lamp" d="M15 22q-3 3-4 10M15 78q-3-3-4-10" />
    </>
  );
}

/** A car's body, with its wheels, lamps and the mirrors at `mirrors`. */
function shell(long: number, mirrors: number): JSX.Element {
  const nose = long - 6;
  return (
    <>
      {wheels(44, long - 46)}
      <path class="rh-mirror" d={`M${mirrors} 14l-2-5M${mirrors} 86l-2 5`} />
      <path
        class="rh-body"
        d={`M30 12H${nose - 40}C${nose - 8} 12 ${nose} 26 ${nose} 50S${nose - 8} 88 ${nose - 40} 88H30C12 88 7 78 7 50S12 12 30 12z`}
      />
      <path class="rh-crease" d={`M${nose - 38} 31l22 5M${nose - 38} 69l22-5`} />
      {lamps(nose)}
    </>
  );
}

/** Glass all round from `back` to `front`, under a roof that leaves `rear` of it in sight behind. */
function cabin(back: number, front: number, rear: number): JSX.Element {
  const [from, to] = [back + rear, front - 27];
  return (
    <>
      <path
        class="rh-glass"
        d={`M${back + 9} 20H${front - 13}Q${front} 30 ${front} 50T${front - 13} 80H${back + 9}Q${back} 74 ${back} 50T${back + 9} 20z`}
      />
      <path class="rh-glint" d={`M${front - 16} 31q4 6 5 14`} />
      <path
        class="rh-pillar"
        d={`M${to} 28l14-9M${to} 72l14 9M${from + 2} 28L${back + 7} 19M${from + 2} 72L${back + 7} 81`}
      />
      <path
        class="rh-roof"
        d={`M${from + 3} 26H${to - 1}q5 8 5 24t-5 24H${from + 3}q-4-6-4-24t4-24z`}
      />
    </>
  );
}

function saloon(): Model {
  const drawing = (
    <>
      {shell(200, 134)}
      {cabin(36, 148, 20)}
    </>
  );
  return { drawing, nameAt: 90 };
}

function estate(): Model {
  const drawing = (
    <>
      {shell(200, 136)}
      {cabin(18, 150, 13)}
      <path class="rh-crease" d="M42 34v32M51 34v32" />
    </>
  );
  return { drawing, nameAt: 88 };
}

function pickup(): Model {
  const drawing = (
    <>
      {shell(200, 140)}
      <rect class="rh-hold" x="19" y="21" width="51" height="58" rx="6" />
      <path class="rh-crease" d="M26 35h37M26 50h37M26 65h37" />
      {cabin(75, 154, 9)}
    </>
  );
  return { drawing, nameAt: 107 };
}

/** The target is told by its stripes and its roundel, as well as by its red. */
function racer(long: number): Model {
  const nameAt = long / 2 - 12;
  const stripes = (from: number, to: number): JSX.Element => (
    <path class="rh-stripe" d={`M${from} 45H${to}M${from} 55H${to}`} />
  );
  const drawing = (
    <>
      {shell(long, long - 68)}
      {stripes(9, long - 8)}
      {cabin(36, long - 55, 18)}
      {stripes(53, long - 78)}
      <circle class="rh-roundel" cx={nameAt} cy="50" r="21" />
      <rect class="rh-tyre" x="14" y="13" width="11" height="74" rx="4" />
    </>
  );
  return { drawing, nameAt };
}

function lorry(long: number): Model {
  const cab = long - 78;
  const ribs = [28, 42, 56, cab - 28, cab - 42, cab - 56].map((x: number): string => `M${x} 22v56`);
  const drawing = (
    <>
      {wheels(42, 78, long - 44)}
      <rect class="rh-tyre" x={cab - 12} y="32" width="20" height="36" />
      <path class="rh-mirror" d={`M${long - 32} 14l-2-8M${long - 32} 86l-2 8`} />
      <path
        class="rh-body"
        d={`M${cab + 7} 13h43q22 0 22 22v30q0 22-22 22h-43q-7 0-7-7V20q0-7 7-7z`}
      />
      <path class="rh-glass" d={`M${cab + 35} 24l16-4q7 10 7 30t-7 30l-16-4q3-26 0-52z`} />
      <path class="rh-glint" d={`M${cab + 47} 30q3 6 3 14`} />
      <rect class="rh-roof" x={cab + 7} y="24" width="23" height="52" rx="6" />
      <rect class="rh-body" x="7" y="10" width={cab - 13} height="80" rx="8" />
      <rect class="rh-roof" x="14" y="17" width={cab - 27} height="66" rx="4" />
      <path class="rh-crease" d={ribs.join("")} />
      <path class="rh-headlamp" d={`M${long - 15} 21q4 3 5 10M${long - 15} 79q4-3 5-10`} />
    </>
  );
  return { drawing, nameAt: cab / 2 };
}

function bus(long: number): Model {
  const drawing = (
    <>
      {wheels(62, long - 62)}
      <path class="rh-mirror" d={`M${long - 28} 14l3-8M${long - 28} 86l3 8`} />
      <rect class="rh-body" x="7" y="11" width={long - 13} height="78" rx="18" />
      <path
        class="rh-windows"
        d={`M30 21H${long - 46}M30 79H${long - 46}`}
        pathLength={(long / 100) * 8}
      />
      <path class="rh-glass" d={`M${long - 41} 22l16-3q9 10 9 31t-9 31l-16-3q3-28 0-56z`} />
      <path class="rh-glint" d={`M${long - 28} 30q3 6 4 14`} />
      <rect class="rh-roof" x="20" y="28" width={long - 66} height="44" rx="7" />
      <rect class="rh-hatch" x="42" y="37" width="36" height="26" rx="5" />
      <rect class="rh-hatch" x={long - 104} y="37" width="36" height="26" rx="5" />
      {lamps(long - 4)}
    </>
  );
  return { drawing, nameAt: long / 2 - 13 };
}

export function Wall(): JSX.Element {
  return (
    <svg class="rh-vehicle" viewBox="0 0 100 100" aria-hidden="true">
      <rect class="rh-stone" x="8" y="8" width="84" height="84" rx="9" />
      <path
        class="rh-mortar"
        d="M10 29h80M10 50h80M10 71h80M50 10v19M30 29v21M70 29v21M50 50v21M30 71v19M70 71v19"
      />
    </svg>
  );
}
