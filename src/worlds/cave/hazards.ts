import { Point2 } from "../../space/plane.ts";
import type { CaveMap } from "./cave-map.ts";
import type { Room } from "./room.ts";

/** Decides which rooms of a new cave are not plain. */
export abstract class Placer {
  /** Adds rooms to a map that is all plain so far. */
  abstract place(map: CaveMap): void;
}

/** Gives each room but the start and the exit its kind by chance. */
export class Hazards extends Placer {
  place(map: CaveMap): void {
    for (let y = 1; y <= map.size; y++) {
      for (let x = 1; x <= map.size; x++) {
        const isStartOrExit = x === y && (x === 1 || x === map.size);
        if (isStartOrExit) continue;
        const kind = drawKind(map);
        if (kind !== null) map.add(new kind(new Point2(x, y)));
      }
    }
  }
}

/** One number decides among all kinds, so that their chances add up. `null` is a plain room. */
function drawKind({ chances, random }: CaveMap): typeof Room | null {
  let roll = random.next();
  for (let index = 0; index < chances.length; index++) {
    roll -= chances[index].chance;
    if (roll < 0) return chances[index].kind;
  }
  return null;
}
