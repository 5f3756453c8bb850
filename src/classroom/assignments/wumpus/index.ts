import world from "../../../worlds/wumpus/index.ts";
import { type Assignment, assignment } from "../../assignment.ts";
import { type Check, onAverage, onSeeds } from "../../checks.ts";
import type { Frame } from "../../trial.ts";
import starter from "./starter.ts?raw";
import task from "./task.md?raw";
import tests from "./tests.ts?raw";

const cases = onSeeds(300, { scenario: {}, steps: 80 });

function wins(percent: number): Check {
  return onAverage(`wins ${percent}% of ${cases.length} games`, {
    cases,
    measure: ({ facts }: Frame): boolean => facts.result === "won",
    atLeast: percent / 100,
  });
}

const wumpus: Assignment = assignment({
  name: "wumpus",
  world,
  task,
  starter,
  files: {
    "scenario.json": `${JSON.stringify({ pits: 2, bats: 2, arrows: 5 }, null, 2)}\n`,
    "wumpus.test.ts": tests.replace("./starter.ts", "./wumpus.ts"),
  },
  imports: {
    gridlings: ["Agent", "AgentMaker", "Briefing", "Random"],
    "gridlings/wumpus": [
      "CAVES",
      "TUNNELS",
      "areJoined",
      "move",
      "shoot",
      "LEAVE",
      "meaningOf",
      "Chart",
      "Warnings",
      "WumpusEvent",
      "WumpusObservation",
    ],
  },
  points: { present: 2, parses: 2, documented: 2, loads: 2, exports: 2 },
  parts: [{ name: "Hunter", points: 40, checks: [55, 62, 70, 78].map(wins) }],
});

export default wumpus;
