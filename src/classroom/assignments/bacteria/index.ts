import world, { Bacterium } from "../../../worlds/bacteria/index.ts";
import { type Assignment, assignment, type Part } from "../../assignment.ts";
import { likeModel } from "../../checks.ts";
import { choices, dish, dishes } from "./cases.ts";
import starter from "./starter.ts?raw";
import task from "./task.md?raw";
import tests from "./tests.ts?raw";

// Later neighbours are the richer in one, and earlier ones in the other, so only the order can decide.
const RISING = ["1", "3", "5", "8"];
const FALLING = ["8", "5", "3", "1"];
const BARE = ["0", "0", "0", "0"];

const eater: Part = {
  name: "Eater",
  points: 8,
  checks: [
    likeModel(
      "eats 1 if its cell has any",
      dishes(
        "E1",
        "E2",
        "E3",
        "E5",
        "E6",
        "E7",
        "E8",
        "E1 8",
        "8 E2",
        "E4 B4",
        "5 5 5/5 E1 5/5 5 5",
      ),
    ),
    likeModel("otherwise moves to a neighbour with nutrients, and does not eat there yet", [
      ...choices("E0", [1], RISING, null),
      ...choices("E0", [1], FALLING, null),
    ]),
    likeModel("tries right, left, down and up, in that order", [
      ...choices("E0", [2, 3, 4], RISING, null),
      ...choices("E0", [2], FALLING, null),
    ]),
    likeModel(
      "passes over a neighbour that has no nutrients",
      choices("E0", [1, 2], RISING, "0").slice(1),
    ),
    likeModel(
      "passes over a neighbour that is not available",
      choices("E0", [1, 2], RISING, "B7").slice(1),
    ),
    likeModel(
      "dies if no available neighbour has nutrients",
      dishes("E0", "E0 0", "E0 B5", "B5/E0", "E0 0 8", "E0 0/0 8", "0 B3 0/B3 E0 0/0 0 0"),
    ),
    likeModel("keeps to its rules for many steps, among others", [
      dish("E2 1 2", 9),
      dish("1 E1 1/1 1 1", 14),
      dish("E0 1 E0", 4),
      dish("E1 2 0 1/1 B2 1 E2/2 1 1 1", 20),
      dish("E3 1 2 E0/2 0 E1 3/1 4 1 E2", 25),
    ]),
  ],
};

const floater: Part = {
  name: "Floater",
  points: 8,
  checks: [
    likeModel(
      "moves up if it can, and does not eat in that step",
      dishes("0/F0", "0/F1", "4/F0", "3/F8", "2/2/F2", "B1/1/F1", "1 1 1/1 F5 1/1 1 1"),
    ),
    likeModel(
      "eats 1 at the top of the dish",
      dishes("F1", "F2", "F6", "F7", "F8", "F3/3", "4 F1 4"),
    ),
    likeModel(
      "eats 1 under another organism",
      dishes("B0/F1", "B5/F8", "3/B3/F3", "2 B2 2/2 F2 2", "F4/F4"),
    ),
    likeModel(
      "dies if it can neither move up nor eat",
      dishes("F0", "F0/8", "8 F0 8", "B8/F0", "5 B5/5 F0"),
    ),
    likeModel("keeps to its rules for many steps, among others", [
      dish("2/1/F3", 6),
      dish("F1/F2/F0", 8),
      dish("1/B0/2/0/F0", 7),
      dish("2 0 1/F1 3 0/F4 F0 2/1 F2 F5", 14),
    ]),
  ],
};

const divider: Part = {
  name: "Divider",
  points: 8,
  checks: [
    likeModel("with 3 nutrients or more, eats 3 and bears a Divider on a neighbour", [
      ...choices("D3", [1], BARE, null),
      ...dishes("D4 2", "D6 0", "D8 8", "5/D7"),
    ]),
    likeModel("bears just one, trying right, left, down and up, in that order", [
      ...choices("D6", [2, 3, 4], BARE, null),
      ...choices("D3", [2], RISING, null),
    ]),
    likeModel(
      "passes over a neighbour that is not available",
      choices("D5", [1, 2], RISING, "B7").slice(1),
    ),
    likeModel(
      "eats 1 if its cell has only 1 or 2",
      dishes("D1", "D2", "D1 0", "D2 8", "8/D2", "3 3 3/3 D2 3/3 3 3"),
    ),
    likeModel(
      "eats 1 if no neighbour is available",
      dishes("D3", "D8", "D3 B0", "B4/D6", "D5 B1 2", "D4 B1/B1 6"),
    ),
    likeModel(
      "dies if its cell has none, and never moves",
      dishes("D0", "D0 8", "8/D0", "D0 B3", "4 4 4/4 D0 4/4 4 4"),
    ),
    likeModel("keeps to its rules for many steps, among others", [
      dish("D4 3 1", 6),
      dish("D3 8 D3", 6),
      dish("4 D8 4/3 6 2", 10),
      dish("D8 5 B0 3/7 8 6 D7/2 4 8 5", 14),
    ]),
  ],
};

const SCENARIO = `{
  "width": 24,
  "height": 11,
  "environment": "hill",
  "organisms": [
    { "kind": "Eater", "x": 3, "y": 4 },
    { "kind": "Floater", "x": 6, "y": 10 },
    { "kind": "Floater", "x": 19, "y": 8 },
    { "kind": "Divider", "x": 12, "y": 5 }
  ]
}
`;

const bacteria: Assignment = assignment({
  name: "bacteria",
  world,
  task,
  starter,
  files: {
    "scenario.json": SCENARIO,
    "bacteria.test.ts": tests.replace("./starter.ts", "./bacteria.ts"),
  },
  imports: {
    "gridlings/bacteria": [
      "Bacterium",
      "Point2",
      "Vector2",
      "DIRECTIONS",
      "Environment",
      "GradientEnvironment",
      "HillEnvironment",
    ],
    gridlings: ["Point2", "Vector2"],
  },
  classes: { Eater: Bacterium, Floater: Bacterium, Divider: Bacterium },
  watch: {
    Bacterium: ["canMove", "move", "nutrientsAvailable", "consume", "die"],
    Environment: ["add"],
  },
  facts: ["Nutrients"],
  review: { methods: ["update"], fields: ["env"] },
  parts: [eater, floater, divider],
});

export default bacteria;
