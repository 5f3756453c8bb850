/** `run --actions`: a file with an action on each line. */
import { InputError } from "../engine/errors.ts";
import { MAX_RECORDED_STEPS } from "../engine/recording.ts";
import type { Run } from "../engine/run.ts";
import { linesOf, matchName, NOT_UTF8, plural, quote } from "../engine/text.ts";

/** Room for the longest recording's actions, and for a heading. */
const MAX_LINES = MAX_RECORDED_STEPS + 1000;
const MAX_LINE_LENGTH = 10_000;
const HEADER = /^(action|move)s?:?$/i;

export interface ActionList {
  readonly path: string;
  readonly actions: readonly string[];
  /** The line of each action. */
  readonly lines: readonly number[];
}

/** A file's actions, without blank lines, `#` comments or a header. `opening` is the legal first actions, which are no header. */
export function readActionList(text: string, path: string, opening: readonly string[]): ActionList {
  if (text.includes("\0")) throw new InputError(`${path}: ${NOT_UTF8}`);
  const all = linesOf(text, MAX_LINES + 1);
  if (all.length > MAX_LINES)
    throw new InputError(`${path}: it is longer than the limit of ${MAX_RECORDED_STEPS} lines`);
  const actions: string[] = [];
  const lines: number[] = [];
  all.forEach((line: string, index: number): void => {
    if (line.length > MAX_LINE_LENGTH)
      throw new InputError(`${path}:${index + 1}: the line is too long: put one action on each`);
    const words = withoutSeparators(line);
    const isHeader = actions.length === 0 && HEADER.test(words) && !matchName(opening, words);
    if (words === "" || words.startsWith("#") || isHeader) return;
    actions.push(line.trim());
    lines.push(index + 1);
  });
  return { path, actions, lines };
}

/** Takes the actions until they run out, the game ends or `limit` is reached. An illegal one is wrong input. */
export function takeActions(
  run: Run,
  { path, actions, lines }: ActionList,
  limit: number,
  onStep: () => void,
): void {
  for (const text of actions) {
    if (run.outcome !== null) {
      const left = plural(actions.length - run.steps, "action");
      process.stderr.write(`The game was over with ${left} left in the list.\n`);
    }
    if (run.outcome !== null || run.steps >= limit) return;
    const result = run.act(run.actions().includes(text) ? text : withoutSeparators(text));
    if (!result.ok)
      throw new InputError(
        `${path}:${lines[run.steps]}: ${quote(text)} was refused. ${result.reason}`,
      );
    onStep();
  }
}

/** A spreadsheet quotes cells, pads rows with separators and puts one between an action's words. A comment may follow. */
function withoutSeparators(line: string): string {
  return line
    .replace(/[\s",;]+/g, " ")
    .replace(/ # .*/, "")
    .trim();
}
