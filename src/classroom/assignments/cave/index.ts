import world, { Character, Explorer, Placer, Room } from "../../../worlds/cave/index.ts";
import { type Assignment, assignment } from "../../assignment.ts";
import { hazards, monster, player, poisonRoom, trapRoom } from "./parts.ts";
import starter from "./starter.ts?raw";
import task from "./task.md?raw";
import tests from "./tests.ts?raw";

const SCENARIO = `{
  "rooms": [
    ".....",
    "~...^",
    ".+.~.",
    "~^...",
    ".^.~."
  ]
}
`;

const cave: Assignment = assignment({
  name: "cave",
  world,
  task,
  starter,
  files: { "scenario.json": SCENARIO, "cave.test.ts": tests.replace("./starter.ts", "./cave.ts") },
  imports: {
    "gridlings/cave": [
      "Room",
      "Explorer",
      "Character",
      "Placer",
      "CaveMap",
      "Point2",
      "Vector2",
      "DIRECTIONS",
    ],
  },
  classes: {
    TrapRoom: Room,
    PoisonRoom: Room,
    Player: Explorer,
    Monster: Character,
    Hazards: Placer,
  },
  watch: { Player: ["damage", "poison"], Explorer: ["endTurn"], CaveMap: ["add"] },
  facts: ["position", "monster", "poisoned", "movesLeft", "rooms"],
  points: { present: 2, parses: 2, documented: 5, loads: 2, exports: 5 },
  parts: [trapRoom, poisonRoom, player, monster, hazards],
});

export default cave;
