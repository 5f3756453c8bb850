import type { JSX } from "preact";

type Tree = readonly [x: number, y: number, radius: number];

/** The lot is the square from 0 to 100. None stands where a road can be, whatever the size of the board. */
const TREES: readonly Tree[] = [
  [-19, 14, 10],
  [-11, 29, 5],
  [-29, 38, 6.5],
  [-14, 70, 7],
  [-26, 84, 11],
  [115, 9, 7.5],
  [128, 15, 5],
  [126, 70, 10],
  [112, 83, 5.5],
  [123, 93, 4],
];

/** The park around the lot, which shows where there is room for it. */
export function Trees(): JSX.Element {
  const tree = ([x, y, radius]: Tree): JSX.Element => (
    <g key={x} transform={`translate(${x} ${y}) scale(${radius / 10})`}>
      <path class="rh-tree-shadow" d={CROWN} transform={`translate(0 2) rotate(${x * 7})`} />
      <path class="rh-tree" d={CROWN} transform={`rotate(${x * 7})`} />
      <path
        class="rh-tree-top"
        d={CROWN}
        transform={`translate(-.6 -1.4) scale(.58) rotate(${y * 5})`}
      />
    </g>
  );
  return (
    <svg class="rh-trees" viewBox="0 0 100 100" aria-hidden="true">
      {TREES.map(tree)}
    </svg>
  );
}

/** Seven lobes around a circle of radius 10. */
const CROWN: string = `M8 0${[1, 2, 3, 4, 5, 6, 7]
  .map((lobe: number): number => (lobe * 2 * Math.PI) / 7)
  .map((angle: number): string => `A3.8 3.8 0 0 1 ${8 * Math.cos(angle)} ${8 * Math.sin(angle)}`)
  .join("")}`;
