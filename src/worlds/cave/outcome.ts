import type { Outcome } from "../../engine/world.ts";
import type { Cave } from "./cave.ts";
import type { Character } from "./character.ts";
import { type Fate, NAMES } from "./events.ts";
import type { Explorer } from "./explorer.ts";

const ENDINGS: Readonly<Record<Fate, string>> = {
  escaped: "escaped from the cave",
  caught: "was caught by the monster",
  died: "ran out of health",
};

/** How the game ended for a seat. A player wins by escaping first, and the monster when nobody escapes. */
export function outcome(cave: Cave, seat: number): Outcome | null {
  if (!cave.isOver) return null;
  const escaped = cave.players[cave.fates.indexOf("escaped")] as Explorer | undefined;
  const winner: Character = escaped ?? cave.monster;
  let reason = "";
  cave.fates.forEach((fate: Fate | null, index: number): void => {
    if (fate === null) return;
    reason += `${reason && " "}${NAMES[cave.roleOf(cave.players[index])]} ${ENDINGS[fate]}.`;
  });
  return { result: cave.seated[seat] === winner ? "won" : "lost", reason };
}
