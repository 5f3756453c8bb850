/** Turns a world's lines into text for standard output. All of it passes through `printable` here. */
import { Chalk, type ChalkInstance, type ColorSupportLevel } from "chalk";
import { hsl, rgb } from "d3-color";
import type { Line, Span } from "../../engine/drawing.ts";
import { printable } from "../../engine/text.ts";

const LEVELS: Readonly<Record<number, ColorSupportLevel>> = { 1: 0, 4: 1, 8: 2, 24: 3 };

// Node's own test honours NO_COLOR, FORCE_COLOR and TERM. A pipe gets no colour.
const chalk = new Chalk({
  level: process.stdout.isTTY ? LEVELS[process.stdout.getColorDepth()] : 0,
});
const brushes = new Map<string, ChalkInstance>();

export function paint(line: Line | string): string {
  if (typeof line === "string") return printable(line);
  return line.map(paintSpan).join("");
}

export function print(lines: readonly (Line | string)[]): void {
  process.stdout.write(`${lines.map(paint).join("\n")}\n`);
}

/** The part of a board that fits in `columns` by `rows`, with a note if that is not all of it. */
export function crop(board: readonly Line[], columns: number, rows: number): Line[] {
  const width = board.reduce(
    (most: number, line: Line): number => Math.max(most, widthOf(line)),
    0,
  );
  if (width <= columns && board.length <= rows) return [...board];
  const kept = board.slice(0, Math.max(1, rows - 1)).map((line: Line): Line => cut(line, columns));
  return [
    ...kept,
    [{ text: "Only the top left fits here. The browser app shows it all.", dim: true }],
  ];
}

function paintSpan(span: Span | string): string {
  if (typeof span === "string" || chalk.level === 0) return printable(textOf(span));
  const key = `${span.colour} ${span.background} ${span.bold} ${span.dim}`;
  const brush = brushes.get(key) ?? brushFor(span);
  brushes.set(key, brush);
  return brush(printable(span.text));
}

function brushFor({ colour, background, bold, dim }: Span): ChalkInstance {
  let brush = chalk;
  if (background) brush = brush.bgHex(rgb(background).formatHex());
  if (colour) brush = brush.hex(background ? rgb(colour).formatHex() : legible(colour));
  if (bold) brush = brush.bold;
  return dim ? brush.dim : brush;
}

/** We can't know whether the terminal is light or dark, so text keeps to tones that show on both. */
function legible(colour: string): string {
  const tone = hsl(colour);
  tone.l = Math.min(0.62, Math.max(0.42, tone.l));
  return tone.formatHex();
}

function cut(line: Line, columns: number): Line {
  const kept: (Span | string)[] = [];
  let room = columns;
  for (const span of line) {
    if (room <= 0) break;
    const text = textOf(span).slice(0, room);
    kept.push(typeof span === "string" ? text : { ...span, text });
    room -= text.length;
  }
  return kept;
}

function widthOf(line: Line): number {
  return line.reduce((sum: number, span: Span | string): number => sum + textOf(span).length, 0);
}

function textOf(span: Span | string): string {
  return typeof span === "string" ? span : span.text;
}
