/** What a sitting looks like. */
import type { Line } from "../../engine/drawing.ts";
import { outcomeLine } from "../report.ts";
import { crop } from "../terminal/paint.ts";
import type { Lines } from "../terminal/terminal.ts";
import type { Sitting } from "./sitting.ts";

const TEXT_WIDTH = 96;

/**
 * Shows the board and the news. A live screen always has its title and `controls`; a transcript has
 * them only at the start and after `help`.
 */
export function draw(sitting: Sitting, controls: readonly string[]): void {
  const { run, explain, news } = sitting;
  const { terminal, options } = sitting.around;
  const { world, state, outcome } = run;
  const wrap = (text: string): string[] =>
    wrapText(text, Math.min(terminal.columns - 1, TEXT_WIDTH));
  const dim = (text: string): Line => [{ text, dim: true }];
  const title: Line = [{ text: world.title, bold: true }, ...dim(`  seed ${run.seed}`)];
  const framed = terminal.live || explain;
  const above: Lines = framed ? [title, ...(explain ? world.about.flatMap(wrap) : []), ""] : [];
  const below: Lines = [
    "",
    world.status(state, run.steps),
    ...news.filter(Boolean).flatMap(wrap),
    ...(outcome ? [outcomeLine(outcome)] : []),
    ...(framed ? controls.flatMap(wrap).map(dim) : []),
  ];
  const board = world.display(state, options);
  // A game's board is never cut, since any part of it may matter to the player.
  const room = Math.max(8, terminal.rows - above.length - below.length - 1);
  const fitted = world.type === "game" ? board : crop(board, terminal.columns, room);
  terminal.show([...above, ...fitted, ...below]);
  sitting.news = [];
  sitting.explain = false;
}

function wrapText(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
