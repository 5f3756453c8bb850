import type { JSX } from "preact";

/** Strokes on a square of 24. */
const PATHS = {
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 5 4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4",
  restart: "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14",
  hint: "M9.5 21h5M9 17c0-3-3.5-3.5-3.5-7.5a6.5 6.5 0 0 1 13 0C18.5 13.5 15 14 15 17z",
  play: "M7.5 5v14L19 12z",
  pause: "M7 5h2.5v14H7zM14.5 5H17v14h-2.5z",
  stop: "M6 6h12v12H6z",
  step: "M6 6v12l8.5-6zM18 6v12",
  back: "M18 6v12l-8.5-6zM6 6v12",
  dice: "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  sliders:
    "M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
  link: "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  open: "M3.5 7a2 2 0 0 1 2-2H9l2.5 3h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  next: "M5 12h14m-6-6 6 6-6 6",
  previous: "M19 12H5m6-6-6 6 6 6",
  down: "m6 9 6 6 6-6",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.1",
  info: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M12 11v5.5M12 7.7v.1",
  star: "m12 3.5 2.6 5.5 5.9.8-4.3 4.1 1.1 5.9-5.3-2.9-5.3 2.9 1.1-5.9-4.3-4.1 5.9-.8z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  heart:
    "M12 20C6 16 3.5 12.5 3.5 9.3A4.5 4.5 0 0 1 12 7a4.5 4.5 0 0 1 8.5 2.3C20.5 12.5 18 16 12 20z",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4.5 20.5c1-7 14-7 15 0",
  eye: "M2.5 12C7 3.5 17 3.5 21.5 12 17 20.5 7 20.5 2.5 12zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
  pencil: "m4 20 1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  eraser: "m9 20-5-5L14 5l6.5 6.5L12 20zM9 10l6.5 6.5M12 20h8",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  code: "m8 7-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
};

export type IconName = keyof typeof PATHS;

const FILLED: readonly IconName[] = ["play", "pause", "stop", "step", "back"];

/** Decoration: the words beside it, or its button's label, carry the meaning. */
export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={FILLED.includes(name) ? "currentColor" : "none"} />
    </svg>
  );
}
