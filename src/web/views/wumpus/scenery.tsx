import type { JSX } from "preact";

const CRYSTALS = "M-4 10-7-8 0-18 6-8 4 10zM-6 10-16 0-16-8-9-5zM6 10l3-11 7-4v7z";
const MUSHROOMS = "M-15 0a10 10 0 0 1 20 0zM-7 2h4v9h-4zM5 5a6 6 0 0 1 12 0zM9.5 6.5h3V11h-3z";
const BONE = "M-9-2a4 4 0 1 0-6 2 4 4 0 1 0 6 2H9a4 4 0 1 0 6-2 4 4 0 1 0-6-2z";
const PEBBLES = "m-14 5 3-8 8-1 4 9zM4 6l2-5h6l2 5z";
const SHELL = "M0 0a2 2 0 0 1 4 1 5 5 0 0 1-9 1 8 8 0 0 1 14-6 11 11 0 0 1-4 15";

/** Things in the rock, each with its class and its place. */
const FINDS: readonly (readonly [path: string, look: string, transform: string])[] = [
  [CRYSTALS, "crystal", "translate(0 10) scale(1.3)"],
  [CRYSTALS, "crystal", "translate(-286 150) rotate(14) scale(1.4)"],
  [CRYSTALS, "crystal", "translate(338 -170) rotate(-24) scale(1.3)"],
  [CRYSTALS, "crystal", "translate(246 -228) rotate(200)"],
  [MUSHROOMS, "mushroom", "translate(262 246) scale(1.5)"],
  [MUSHROOMS, "mushroom", "translate(-378 60) scale(-1.3 1.3)"],
  [BONE, "bone", "translate(-250 -222) rotate(-30) scale(1.2)"],
  [BONE, "bone", "translate(336 160) rotate(20)"],
  [SHELL, "shell", "translate(-370 -90) scale(1.7)"],
  [SHELL, "shell", "translate(190 130)"],
  [PEBBLES, "pebble", "translate(-68 226)"],
  [PEBBLES, "pebble", "translate(66 -200) scale(-1 1)"],
  [PEBBLES, "pebble", "translate(-222 6)"],
];

const STRATA =
  "M-700-170c200-50 330 30 520-10s330-70 480-20 260 10 400-20v90c-160 40-260 50-420 10S-20-110-190-70-500-130-700-80zM-700 110c180-40 340 40 520 20s340-80 500-40 240 20 380 0v100c-140 30-240 10-390-10S0 200-180 225-520 170-700 205z";
const CEILING =
  "M-700-330v70l200 10 22 60 20-64 30-6 16 34 18-40 20-2 20 78 22-84 20-4 12 30 14-36 30-4 14 34 14-40 50-6 10 22 12-26 70-10h170l70 8 10 20 12-16 44 6 14 30 14-26 40 6 16 58 18-52 22 4 20 84 22-78 30 6 18 40 20-36 200 10v-90z";
const FLOOR =
  "M-700 330v-60l220 4 20-70 24 72 30 4 16-40 18 44 50 2 14-26 14 28 110 6 80 16h200l90-14 110-6 16-40 16 38 30-2 22-80 24 76 30-2 14-30 16 28 240-4v56z";

/** The rock around the caves. It is wider than the map, to fill a box of any shape. */
export const SCENERY: JSX.Element = (
  <g>
    <path class="wumpus-strata" d={STRATA} />
    <path class="wumpus-crags" d={CEILING + FLOOR} />
    {FINDS.map(
      ([path, look, transform]: readonly string[]): JSX.Element => (
        <path key={transform} class={`wumpus-${look}`} d={path} transform={transform} />
      ),
    )}
  </g>
);
