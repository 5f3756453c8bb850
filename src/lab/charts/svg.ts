/**
 * The parts that charts are drawn from. Looks are set by attributes, which any SVG program
 * understands and any style sheet overrides: each part has a class, and ink is `currentColor`.
 */
import type { ScaleContinuousNumeric } from "d3-scale";
import { printable } from "../../engine/text.ts";

export type Scale = ScaleContinuousNumeric<number, number>;

export interface Axis {
  readonly label: string;
  /** Values from 0 to 1 are shown as percentages. */
  readonly percent?: boolean;
  /** Ticks fall on whole numbers only. */
  readonly whole?: boolean;
  /** Values that the axis must reach, whatever the data. */
  readonly include?: readonly number[];
}

export interface Tick {
  readonly at: number;
  readonly text: string;
}

/** Markup, and the room that it takes. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly body: string;
}

type Attributes = Readonly<Record<string, string | number | undefined>>;

export const FONT_SIZE = 12;
export const INK: Attributes = { stroke: "currentColor", fill: "none" };
export const FAINT: Attributes = { ...INK, class: "chart-grid", "stroke-opacity": 0.14 };

/** A whole SVG document, which can also be put in a page. A file needs a `background`. */
export function toSvg(
  { width, height, body }: Drawing,
  label: string,
  background?: string,
): string {
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    class: "chart",
    role: "img",
    "aria-label": label,
    viewBox: `0 0 ${Math.round(width)} ${Math.round(height)}`,
    width: Math.round(width),
    height: Math.round(height),
    fill: "currentColor",
    "font-family": "Helvetica, Arial, sans-serif",
    "font-size": FONT_SIZE,
  };
  const paper = background ? tag("rect", { width, height, fill: background }) : "";
  return tag("svg", root, paper + body);
}

/** Drawings in rows of `columns`, over the lines of a caption. */
export function arrange(parts: readonly Drawing[], columns: number, caption: string[]): Drawing {
  let [x, y, width, height] = [0, 0, 0, 0];
  const placed = parts.map((part: Drawing, index: number): string => {
    if (index % columns === 0) [x, y] = [0, height];
    const group = tag("g", { transform: move(x, y) }, part.body);
    x += part.width;
    width = Math.max(width, x);
    height = Math.max(height, y + part.height);
    return group;
  });
  const notes = caption.map((words: string, index: number): string =>
    text(words, 12, height + 12 + index * 16, "start", { class: "chart-note", "font-size": 11 }),
  );
  return {
    width: Math.max(width, ...caption.map(widthOf)),
    height: height + caption.length * 16 + 8,
    body: [...placed, ...notes].join(""),
  };
}

/** `content` is markup. Users' words go through `text`. */
export function tag(name: string, attributes: Attributes, content: string = ""): string {
  const written = Object.entries(attributes).map(([key, value]: [string, unknown]): string =>
    value === undefined
      ? ""
      : ` ${key}="${typeof value === "number" ? round(value) : escapeXml(String(value))}"`,
  );
  return `<${name}${written.join("")}${content === "" ? "/>" : `>${content}</${name}>`}`;
}

export function text(
  words: string,
  x: number,
  y: number,
  anchor: "start" | "middle" | "end",
  attributes: Attributes = {},
): string {
  return tag("text", { x, y, "text-anchor": anchor, ...attributes }, escapeXml(words));
}

export function segment(x1: number, y1: number, x2: number, y2: number, look: Attributes): string {
  return tag("line", { x1, y1, x2, y2, ...look });
}

export function move(x: number, y: number): string {
  return `translate(${round(x)} ${round(y)})`;
}

/** A generous guess, since a file has no way to measure its text. */
export function widthOf(words: string): number {
  return words.length * FONT_SIZE * 0.56;
}

/** The ends of an axis that holds all finite `values`, and is never of no length. */
export function extentOf(values: readonly number[], { include = [], percent }: Axis): number[] {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values.concat(include).filter(Number.isFinite)) {
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  if (low < high) return [low, high];
  const margin = percent ? 0.01 : 1;
  return low > high ? [0, 1] : [low === 0 ? 0 : low - margin, high + margin];
}

export function ticksOf(scale: Scale, count: number, { percent, whole }: Axis): Tick[] {
  const largest = Math.max(...scale.domain().map(Math.abs));
  const format = scale.tickFormat(count, percent ? "%" : largest >= 1e5 ? "~s" : ",f");
  return scale
    .ticks(count)
    .filter((value: number): boolean => !whole || Number.isInteger(value))
    .map((value: number): Tick => ({ at: scale(value), text: format(value) }));
}

/** The axis along the bottom of a plot, at height `y`. It takes 42 pixels. */
export function bottomAxis(scale: Scale, ticks: readonly Tick[], y: number, label: string): string {
  const [left, right] = [Math.min(...scale.range()), Math.max(...scale.range())];
  const marks = ticks.map(
    ({ at, text: words }: Tick): string =>
      segment(at, y, at, y + 4, INK) + text(words, at, y + 17, "middle"),
  );
  const name = text(label, (left + right) / 2, y + 35, "middle", { class: "chart-label" });
  return tag("g", { class: "chart-axis" }, segment(left, y, right, y, INK) + marks.join("") + name);
}

export function heading(words: string | undefined, x: number): string {
  return words ? text(words, x, 18, "start", { class: "chart-title", "font-weight": "bold" }) : "";
}

/** Bold letters are wider. */
export function headingWidth(words: string): number {
  return 1.1 * widthOf(words);
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

function escapeXml(words: string): string {
  return printable(words).replace(/[<>&"]/g, (sign: string): string => `&#${sign.charCodeAt(0)};`);
}
