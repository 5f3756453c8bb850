/** Makes sense of what a person types: `A+2`, `a 2`, `A right 2`, `a 2 r`, or just `a`. */
import { listOf, matchName, quote } from "../../engine/text.ts";
import type { Reading } from "../../engine/world.ts";
import type { Board } from "./board.ts";
import type { Car, Direction } from "./car.ts";

export const CONTROLS: readonly string[] = [
  "Type a car and how far it goes: A+2 slides A two cells right or down, and A-1 one left or up.",
  "Words work too: a right 2, b up.",
];

const DIRECTIONS: readonly Direction[] = ["left", "right", "up", "down"];

/** What follows the name: a direction or a sign, a distance, or both in either order. */
const SLIDE = /^([a-z]+|[+-])? ?(\d+)? ?([a-z]+)?$/i;

export function read(board: Board, words: string): Reading {
  if (words === "") return { question: "Your move?" };
  const [typed, rest] = splitName(board, words.replace(/[−–]/g, "-").replace(/ ?, ?/g, " "));
  const car = findCar(board, typed);
  if (car === undefined) {
    const names = board.cars.map((each: Car): string => each.name).sort();
    return { refusal: `There is no car ${quote(typed || words)}: the cars are ${listOf(names)}.` };
  }
  return rest === "" ? askHowFar(board, car) : readSlide(board, car, rest);
}

function findCar(board: Board, typed: string): Car | undefined {
  return board.car(
    matchName(
      board.cars.map((car: Car): string => car.name),
      typed,
    ) ?? "",
  );
}

/** The name is the first word, unless that runs on into the distance, as in `a2`. */
function splitName(board: Board, words: string): [name: string, rest: string] {
  const word = (/^\w*/.exec(words) as RegExpExecArray)[0];
  const name = findCar(board, word) ? word : word.replace(/(?<=\D)\d+$/, "");
  return [name, words.slice(name.length).trim()];
}

function askHowFar(board: Board, car: Car): Reading {
  const ways = [-1, 1]
    .filter((way: number): boolean => board.room(car, way) > 0)
    .map(
      (way: number): string =>
        `${car.direction(way)} ${board.room(car, way) > 1 ? "1 to " : ""}${board.room(car, way)}`,
    );
  if (ways.length > 0) return { question: `Where to (${listOf(ways, "or")})?` };
  return { refusal: `${board.whyNot(car.name, -1)} ${board.whyNot(car.name, 1)}` };
}

function readSlide(board: Board, car: Car, words: string): Reading {
  const [whole, before, distance = "1", after] = SLIDE.exec(words) ?? [];
  const word = (before ?? after ?? "+").toLowerCase();
  const direction = DIRECTIONS.find((each: Direction): boolean => each.startsWith(word));
  if (
    whole === undefined ||
    (before && after) ||
    (direction === undefined && !"+-".includes(word))
  ) {
    const example = `${car.name}+2 or ${car.name} ${car.direction(1)} 2`;
    return { refusal: `${quote(words)} is not a direction and a distance: try ${example}.` };
  }
  const way = word === "-" || direction === "left" || direction === "up" ? -1 : 1;
  if (direction !== undefined && direction !== car.direction(way)) {
    return { refusal: `${car.name} slides only ${car.direction(-1)} and ${car.direction(1)}.` };
  }
  const by = way * Number(distance);
  const refusal = board.whyNot(car.name, by);
  return refusal === null ? { action: car.writeMove(by) } : { refusal };
}
