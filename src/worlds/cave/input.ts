/** Keys and typed words. */
import { listOf, quote } from "../../engine/text.ts";
import type { Reading } from "../../engine/world.ts";
import type { Cave } from "./cave.ts";
import { ACTIONS, type Action, actionsAt, WORDS } from "./directions.ts";
import { NAMES } from "./events.ts";

export const CONTROLS: readonly string[] = [
  "Keys: q w e / a s d / z x c, the number pad or the arrows. s and 5 stay.",
  "At a prompt: N, NE, E, SE, S, SW, W, NW and stay.",
];

/** For each action: its letter, its digit on the number pad, and that key's name with Num Lock off. */
const KEYS_OF: Readonly<Record<Action, readonly string[]>> = {
  NW: ["q", "7", "Home"],
  N: ["w", "8", "ArrowUp"],
  NE: ["e", "9", "PageUp"],
  W: ["a", "4", "ArrowLeft"],
  stay: ["s", "5", "Clear"],
  E: ["d", "6", "ArrowRight"],
  SW: ["z", "1", "End"],
  S: ["x", "2", "ArrowDown"],
  SE: ["c", "3", "PageDown"],
};

export const KEYS: Readonly<Record<string, Action>> = Object.fromEntries(
  ACTIONS.flatMap((action: Action): [string, Action][] =>
    KEYS_OF[action].map((key: string): [string, Action] => [key, action]),
  ),
);

const SYNONYMS: Readonly<Record<string, string>> = {
  north: "n",
  up: "n",
  east: "e",
  right: "e",
  south: "s",
  down: "s",
  west: "w",
  left: "w",
  wait: "stay",
};
const SYNONYM = new RegExp(Object.keys(SYNONYMS).join("|"), "g");

/** Reads `ne`, `north-east`, `go up right` and `9` alike. Typed letters are compass points, never keys. */
export function read(cave: Cave, words: string): Reading {
  const legal = actionsAt(cave.active.position, cave.map.size);
  const choices = listOf(legal, "or");
  if (words === "")
    return { question: `${NAMES[cave.roleOf(cave.active)]} moves which way (${choices})?` };
  const action = actionMeant(words);
  if (action === undefined) return { refusal: `${quote(words)} is not a move: choose ${choices}.` };
  if (legal.includes(action)) return { action };
  return { refusal: `There is a wall to the ${WORDS[action]}: choose ${choices}.` };
}

function actionMeant(words: string): Action | undefined {
  if (/^[1-9]$/.test(words)) return KEYS[words];
  const short = words
    .toLowerCase()
    .replace(/^(go|move) |[\s_-]/g, "")
    .replace(SYNONYM, (word: string): string => SYNONYMS[word]);
  return ACTIONS.find((action: Action): boolean => action.toLowerCase() === short);
}
