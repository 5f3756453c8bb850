import type { Outcome } from "../../engine/world.ts";
import type { Cave } from "./cave.ts";
import type { Character } from "./character.ts";
import { type Fate, NAMES } from "./events.ts";

const ENDINGS: Readonly<Record<Fate, string>> = {
  escaped: "escaped from the cave",
  caught: "was caught by the monster",
  died: "ran out of health",
};

/** How the game ended for a seat. A player wins by escaping first, and the monster when nobody escapes. */
export function outcome(cave: Cave, seat: number): Outcome | null {
  if (!cave.isOver) return null;
  let winner: Character = cave.monster;
  let reason = "";
  for (let index = 0; index < cave.players.length; index++) {
    const fate = cave.fates[index];
    if (fate === "escaped") winner = cave.players[index];
    if (fate !== null) reason += `${reason && " "}${NAMES[cave.roles[index]]} ${ENDINGS[fate]}.`;
  }
  return { result: cave.seated[seat] === winner ? "won" : "lost", reason };
}
