/** A frame of the cave, sorted into what the board draws. */
import type { Ink } from "../../../engine/drawing.ts";
import type { Pair } from "../../../worlds/cave/directions.ts";
import type { CaveEvent } from "../../../worlds/cave/events.ts";
import type { CaveObservation, CaveTruth, RoomView } from "../../../worlds/cave/observe.ts";
import type { CaveParams } from "../../../worlds/cave/params.ts";
import { inkOf, Room, UNKNOWN } from "../../../worlds/cave/room.ts";
import type { ViewProps } from "../../shell/view.ts";
import type { GameFrame } from "../../worker/frames.ts";

export type CaveFrame = GameFrame<CaveObservation, CaveEvent, CaveTruth>;
export type CaveProps = ViewProps<CaveFrame, CaveParams>;

export interface ChartedRoom {
  readonly position: Pair;
  readonly entered: boolean;
  /** `null` while its kind is not known. */
  readonly ink: Ink | null;
}

/** Every room, in rows from the top. Without the truth, only those that were entered have an ink. */
export type Chart = readonly (readonly ChartedRoom[])[];

export function chartOf({ rooms, size, found }: CaveObservation, truth: CaveTruth | null): Chart {
  const inks = new Map(found.map((room: RoomView): [string, Ink] => [`${room.position}`, room]));
  return rooms.map((row: string, line: number): ChartedRoom[] =>
    [...row].map((symbol: string, column: number): ChartedRoom => {
      const position: Pair = [column + 1, size - line];
      const entered = symbol !== UNKNOWN;
      const seen = entered ? (inks.get(`${position}`) ?? inkOf(Room)) : null;
      return { position, entered, ink: truth?.inks[line][column] ?? seen };
    }),
  );
}

export function roomAt(chart: Chart, [x, y]: Pair): ChartedRoom | undefined {
  return chart[chart.length - y]?.[x - 1];
}

export function isSame(one: Pair, other: Pair): boolean {
  return one[0] === other[0] && one[1] === other[1];
}
