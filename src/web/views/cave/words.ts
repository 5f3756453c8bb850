/** The board in words, for a screen reader. */
import { listOf, plural } from "../../../engine/text.ts";
import type { Pair } from "../../../worlds/cave/directions.ts";
import { NAMES } from "../../../worlds/cave/events.ts";
import type { CaveObservation, PlayerView } from "../../../worlds/cave/observe.ts";
import { type CaveFrame, type Chart, type ChartedRoom, isSame } from "./chart.ts";

/** Rooms of one kind that are named, before the rest are only counted. */
const MAX_NAMED = 20;

/** Health, moves, and where the others and the exit are from the seat's own room. */
export function situationOf({ status, observation }: CaveFrame): string {
  const { size, role, position } = observation;
  const others = charactersOf(observation)
    .filter((other: Located): boolean => other.role !== role)
    .map(
      (other: Located): string => `${NAMES[other.role]} is ${bearing(position, other.position)}.`,
    );
  const exit = `The exit is ${bearing(position, [size, size])}.`;
  return [status, `From [${position}]:`, ...others, exit].join(" ");
}

/** Where everyone is, and the rooms that are known, kind by kind. */
export function describeChart(chart: Chart, observation: CaveObservation): string {
  const { size } = observation;
  const places = charactersOf(observation).map(
    ({ role, position }: Located): string => `${NAMES[role]} is at [${position}].`,
  );
  const known = chart.flat().filter((room: ChartedRoom): boolean => room.ink !== null);
  const labels = new Set(known.map((room: ChartedRoom): string | undefined => room.ink?.label));
  const kinds = [...labels].map((label: string | undefined): string => {
    const rooms = known.filter((room: ChartedRoom): boolean => room.ink?.label === label);
    const named = rooms
      .slice(0, MAX_NAMED)
      .map((room: ChartedRoom): string => `[${room.position}]`);
    const rest = rooms.length > MAX_NAMED ? [`${rooms.length - MAX_NAMED} more`] : [];
    return `${plural(rooms.length, `${label} room`)}: ${listOf([...named, ...rest])}.`;
  });
  return [
    `A cave of ${size} by ${size} rooms, with the exit at [${size},${size}].`,
    ...places,
    ...kinds,
  ].join(" ");
}

/** What is known to be in a room. */
export function describeRoom({ position, ink }: ChartedRoom, observation: CaveObservation): string {
  if (isSame(position, observation.monster) && observation.role !== "monster") return "the monster";
  if (isSame(position, [observation.size, observation.size])) return "the exit";
  return ink?.label ?? "not entered";
}

type Located = Pick<PlayerView, "role" | "position">;

function charactersOf({ players, monster }: CaveObservation): Located[] {
  const inGame = players.filter((player: PlayerView): boolean => player.fate === null);
  return [...inGame, { role: "monster", position: monster }];
}

function bearing(from: Pair, to: Pair): string {
  const part = (way: number, forward: string, back: string): string[] =>
    way === 0 ? [] : [`${Math.abs(way)} ${way > 0 ? forward : back}`];
  const parts = [
    ...part(to[1] - from[1], "north", "south"),
    ...part(to[0] - from[0], "east", "west"),
  ];
  return parts.join(" and ") || "here";
}
