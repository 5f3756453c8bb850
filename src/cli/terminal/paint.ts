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

export const hasColour: boolean = chalk.level > 0;

export function paint(line: Line | string): string {
  if (typeof line === "string") return printable(line);
  return line.map(paintSpan).join("");
}

export function print(lines: readonly (Line | string)[]): void {
  process.stdout.write(`${lines.map(paint).join("\n")}\n`);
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

export function textOf(span: Span | string): string {
  return typeof span === "string" ? span : span.text;
}
