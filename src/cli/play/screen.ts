/** What a sitting looks like. */
import type { Line } from "../../engine/drawing.ts";
import { outcomeLine } from "../report.ts";
import { fitBoard } from "../terminal/fit.ts";
import type { Lines } from "../terminal/terminal.ts";
import type { Sitting } from "./sitting.ts";

const TEXT_WIDTH = 100;
const LEAST_BOARD_ROWS = 12;
/** More news than this is run together, so that it does not push the board off the screen. */
const MAX_NEWS_LINES = 6;

/**
 * Shows the board and the news. The first screen opens with the goal, and with the rules if they
 * fit. A live screen keeps its title and `controls`; a transcript has them only once.
 */
export function draw(sitting: Sitting, controls: readonly string[]): void {
  const { run, opening, news } = sitting;
  const { terminal, options } = sitting.around;
  const framed = terminal.live || opening;
  const told: Lines = [
    "",
    ...wrap(sitting, [run.world.status(run.state, run.steps)]),
    ...wrap(sitting, terminal.live && news.length > MAX_NEWS_LINES ? [news.join(" ")] : news),
    ...(run.outcome ? [outcomeLine(run.outcome)] : []),
  ];
  const below: Lines = [...told, ...(framed ? wrap(sitting, controls).map(dim) : [])];
  const goal = opening ? wrap(sitting, run.world.about.slice(0, 1)) : [];
  const rules = opening ? wrap(sitting, run.world.about.slice(1)) : [];
  // Less the title, a blank line and the prompt.
  const room = terminal.rows - 3 - goal.length - below.length;
  const board = fitBoard(run, options, terminal.columns, Math.max(LEAST_BOARD_ROWS, room));
  const spare = room - board.length;
  const above = [
    titleOf(sitting),
    ...goal,
    ...(rules.length <= spare ? rules : []),
    ...(spare < 0 ? [] : [""]),
  ];
  // When it can't all fit, the controls give way, rather than the top of the board.
  const lower = spare < -1 && !opening && run.outcome === null ? told : below;
  terminal.show([...(framed ? above : []), ...board, ...lower]);
  sitting.news = [];
  sitting.opening = false;
}

/** Shows the rules and `controls` on a page of their own. */
export async function drawHelp(sitting: Sitting, controls: readonly string[]): Promise<void> {
  const { terminal } = sitting.around;
  terminal.show([
    titleOf(sitting),
    ...wrap(sitting, sitting.run.world.about),
    "",
    ...wrap(sitting, controls),
  ]);
  if (terminal.live) terminal.say(["", dim("Press any key to go on.")]);
  await terminal.key();
}

function titleOf({ run }: Sitting): Line {
  return [{ text: run.world.title, bold: true }, ...dim(`  seed ${run.seed}`)];
}

function dim(text: string): Line {
  return [{ text, dim: true }];
}

function wrap({ around }: Sitting, paragraphs: readonly string[]): string[] {
  const width = Math.min(around.terminal.columns, TEXT_WIDTH);
  const pieces = new RegExp(`.{1,${width}}(?= |$)|\\S{${width}}`, "g");
  return paragraphs.flatMap((text: string): string[] =>
    (text.match(pieces) ?? []).map((piece: string, index: number): string =>
      index > 0 ? piece.trimStart() : piece,
    ),
  );
}
