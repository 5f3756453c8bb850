import world, { Brain } from "../../../worlds/bots/index.ts";
import { type Assignment, assignment } from "../../assignment.ts";
import { type Check, onAverage, onSeeds } from "../../checks.ts";
import type { Frame } from "../../trial.ts";
import starter from "./starter.ts?raw";
import task from "./task.md?raw";
import tests from "./tests.ts?raw";

const scenario = { brain: "Gatherer" };
const cases = onSeeds(3, { scenario, steps: 10_000 });

function reaches(atLeast: number): Check {
  return onAverage(`neighbours reaches ${atLeast}, as the mean of ${cases.length} runs`, {
    cases,
    measure: ({ facts }: Frame): number => facts.neighbours as number,
    atLeast,
  });
}

const bots: Assignment = assignment({
  name: "bots",
  world,
  task,
  starter,
  files: {
    "scenario.json": `${JSON.stringify(scenario, null, 2)}\n`,
    "bots.test.ts": tests.replace("./starter.ts", "./bots.ts"),
  },
  imports: {
    "gridlings/bots": [
      "Brain",
      "Knowledge",
      "Command",
      "Sight",
      "turn",
      "Direction",
      "DIRECTIONS",
      "NORTH",
      "EAST",
      "SOUTH",
      "WEST",
      "Point2",
      "Vector2",
    ],
  },
  classes: { Gatherer: Brain },
  decision: "decide",
  seconds: 5,
  points: { present: 2, parses: 2, documented: 2, loads: 2, exports: 2 },
  parts: [{ name: "Gatherer", points: 40, checks: [1.5, 2.5, 3.5, 4].map(reaches) }],
});

export default bots;
