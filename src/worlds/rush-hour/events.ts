import { plural } from "../../engine/text.ts";
import type { Direction } from "./car.ts";

export type RushHourEvent =
  | {
      readonly type: "slid";
      readonly car: string;
      /** Cells; plus is right or down. */
      readonly by: number;
      readonly direction: Direction;
    }
  | { readonly type: "freed"; readonly car: string };

export function describe(event: RushHourEvent): string {
  if (event.type === "freed") return `${event.car} drives out!`;
  return `${event.car} slides ${event.direction} ${plural(Math.abs(event.by), "cell")}.`;
}
