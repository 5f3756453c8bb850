import type { JSX } from "preact";

const SQUARE = "M11 3h10a8 8 0 0 1 8 8v10a8 8 0 0 1-8 8H11a8 8 0 0 1-8-8V11a8 8 0 0 1 8-8z";

/** Each world has a gridling of its own shape, on a square of 32. */
const BODIES: Readonly<Record<string, string>> = {
  bacteria:
    "M16 4c8 0 13 4.5 13 12.5S24 29 16 29 3 24.5 3 16.5 8 4 16 4zM25 3.5a3 3 0 1 1 6 0 3 3 0 0 1-6 0z",
  cave: "M3 16a13 13 0 0 1 26 0v14l-4.3-3.5-4.4 3.5-4.3-3.5-4.3 3.5-4.4-3.5L3 30z",
  bots: "M7 8h8V5.5a2.6 2.6 0 1 1 2 0V8h8a4 4 0 0 1 4 4v13a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V12a4 4 0 0 1 4-4z",
  wumpus: "M3 2l7 5h12l7-5v19a8 8 0 0 1-8 8H11a8 8 0 0 1-8-8z",
  "rush-hour":
    "M11 5h10c4 0 6 3 7 9 2 1 3 3 3 5v6h-3v3a2 2 0 0 1-2 2h-2a2 2 0 0 1-2-2v-2H10v2a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-3H1v-6c0-2 1-4 3-5 1-6 3-9 7-9z",
};

/** A gridling, in the accent colour. */
export function Mascot({ name = "" }: { readonly name?: string }): JSX.Element {
  return (
    <svg class="mascot" viewBox="0 0 32 32" aria-hidden="true">
      <path d={Object.hasOwn(BODIES, name) ? BODIES[name] : SQUARE} />
      <g class="mascot-eyes">
        <circle cx="11.5" cy="15.5" r="4" fill="#fff" />
        <circle cx="20.5" cy="15.5" r="4" fill="#fff" />
        <g class="mascot-pupils" fill="#20222e">
          <circle cx="12.5" cy="16" r="2" />
          <circle cx="21.5" cy="16" r="2" />
        </g>
      </g>
    </svg>
  );
}
