/** `run --actions`: a file with an action on each line. */
import { InputError } from "../engine/errors.ts";
import type { Run } from "../engine/run.ts";
import { linesOf, plural, quote } from "../engine/text.ts";
import { readText } from "../node/files.ts";

export interface ListedAction {
  readonly text: string;
  readonly place: string;
}

/** The file's actions, without blank lines, `#` comments or a header that says "action". */
export function readActionList(path: string): ListedAction[] {
  const text = readText(path);
  if (text.includes("\0"))
    throw new InputError(`${path}: it is not UTF-8 text, so save it again as UTF-8`);
  const actions: ListedAction[] = [];
  linesOf(text).forEach((line: string, index: number): void => {
    const words = withoutSeparators(line);
    const isHeader = actions.length === 0 && /^(action|move)s?:?$/i.test(words);
    if (words === "" || words.startsWith("#") || isHeader) return;
    actions.push({ text: line.trim(), place: `${path}:${index + 1}` });
  });
  return actions;
}

/** Takes the actions until they run out, the game ends or `limit` is reached. An illegal one is wrong input. */
export function takeActions(
  run: Run,
  actions: readonly ListedAction[],
  limit: number,
  onStep: () => void,
): void {
  for (const { text, place } of actions) {
    if (run.outcome !== null) {
      const left = plural(actions.length - run.steps, "action");
      process.stderr.write(`The game was over with ${left} left in the list.\n`);
    }
    if (run.outcome !== null || run.steps >= limit) return;
    const result = run.act(run.actions().includes(text) ? text : withoutSeparators(text));
    if (!result.ok) throw new InputError(`${place}: ${quote(text)} was refused. ${result.reason}`);
    onStep();
  }
}

/** A spreadsheet quotes cells, pads rows with separators and puts one between an action's words. */
function withoutSeparators(line: string): string {
  return line.replace(/[\s",;]+/g, " ").trim();
}
