/** The dialogue at the prompt. Words that are the start of an action get the question for the rest of it. */
import { listOf, plural, quote } from "../../engine/text.ts";
import type { Reading } from "../../engine/world.ts";
import { LEAVE, move, shoot } from "./actions.ts";
import { DISTANCES } from "./arrow.ts";
import { CAVES, TUNNELS } from "./caves.ts";
import type { Hunt } from "./hunt.ts";

export const CONTROLS: readonly string[] = [
  "Type m to move or s to shoot, and answer the questions.",
  "Or all at once: m 7 moves to cave 7, and s 7 3 shoots into 7 at distance 3.",
];

const FILLER = /^(to|into|at|cave|distance)$/;
const RANGE = `${DISTANCES[0]} to ${DISTANCES.at(-1)}`;

export function read(hunt: Hunt, typed: string): Reading {
  const [verb, ...rest] = wordsOf(typed);
  const armed = hunt.arrows > 0;
  if (verb === undefined && typed === "") {
    return { question: armed ? "Shoot or move (s, m)?" : "Move or leave (m, l)?" };
  }
  if (verb === "m" || verb === "move") return readMove(hunt, rest);
  if (verb === "s" || verb === "shoot") return readShot(hunt, rest);
  if (verb === "l" || verb === "leave") return readLeave(hunt, rest);
  const choices = armed ? "s to shoot or m to move" : "m to move or l to leave";
  return { refusal: `${quote(typed)} is not an action: type ${choices}.` };
}

/** "M7", "s 7, 3" and "move to cave 7" are read as their writers meant them. */
function wordsOf(typed: string): string[] {
  const spaced = typed.toLowerCase().replace(/^([a-z]+)(?=\d)/, "$1 ");
  return spaced
    .split(/[\s,]+/)
    .filter((word: string, at: number): boolean => word !== "" && !(at > 0 && FILLER.test(word)));
}

function readMove(hunt: Hunt, [cave, ...extra]: string[]): Reading {
  if (cave === undefined) return { question: `Move to which cave (${tunnelsOf(hunt)})?` };
  return refuseCave(hunt, cave) ?? refuseExtra(extra) ?? { action: move(Number(cave)) };
}

function readShot(hunt: Hunt, [cave, distance, ...extra]: string[]): Reading {
  if (hunt.arrows === 0) return { refusal: "You have no arrows left: move, or leave." };
  if (cave === undefined) return { question: `Shoot into which cave (${tunnelsOf(hunt)})?` };
  const refusal = refuseCave(hunt, cave);
  if (refusal !== null) return refusal;
  if (distance === undefined) return { question: `Through how many caves (${RANGE})?` };
  if (!isAmong(distance, DISTANCES)) {
    return { refusal: `${quote(distance)} is not a distance: an arrow flies ${RANGE} caves.` };
  }
  return refuseExtra(extra) ?? { action: shoot(Number(cave), Number(distance)) };
}

function readLeave(hunt: Hunt, extra: string[]): Reading {
  if (hunt.arrows === 0) return refuseExtra(extra) ?? { action: LEAVE };
  const quiver = plural(hunt.arrows, "arrow");
  return { refusal: `You can leave only when out of arrows, and you have ${quiver}.` };
}

function refuseCave(hunt: Hunt, word: string): Reading | null {
  if (isAmong(word, TUNNELS[hunt.cave])) return null;
  const advice = `choose ${tunnelsOf(hunt)}.`;
  if (!isAmong(word, CAVES)) return { refusal: `${quote(word)} is not a cave: ${advice}` };
  const cave = Number(word);
  if (cave === hunt.cave) return { refusal: `You are in cave ${cave} already: ${advice}` };
  return { refusal: `No tunnel leads from here to cave ${cave}: ${advice}` };
}

function refuseExtra(extra: string[]): Reading | null {
  if (extra.length === 0) return null;
  return { refusal: `The action is complete without ${quote(extra.join(" "))}: leave that out.` };
}

function isAmong(word: string, numbers: readonly number[]): boolean {
  return /^\d+$/.test(word) && numbers.includes(Number(word));
}

function tunnelsOf(hunt: Hunt): string {
  return listOf(TUNNELS[hunt.cave], "or");
}
