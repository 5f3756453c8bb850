// A teacher's own assignment, with hidden cases:
//   gridlings new examples/assignments/climber.ts
import world, { Bacterium, DIRECTIONS, type Vector2 } from "gridlings/bacteria";
import {
  assignment,
  type Case,
  type Frame,
  likeModel,
  onAverage,
  onSeeds,
} from "gridlings/classroom";

const task = `# Climber

Write \`Climber\` in \`climber.ts\`. In a step it does the first of these that it can:

1. It moves to the richest available neighbour that is richer than its own cell. Of equals it takes
   the first in \`DIRECTIONS\`.
2. It eats 1.
3. It dies.

You need \`this.canMove(way)\`, \`this.move(way)\`, \`this.nutrientsAvailable(way)\`,
\`this.nutrientsAvailable()\`, \`this.consume(1)\` and \`this.die()\`.

    gridlings play bacteria scenario.json --code climber.ts    watch it
    gridlings grade climber climber.ts                         see your marks
`;

const starter = `import { Bacterium, DIRECTIONS } from "gridlings/bacteria";

/** Climbs toward richer cells. */
export class Climber extends Bacterium {
  /** Moves, eats or dies. */
  override update(): void {
    // Your code goes here.
  }
}
`;

/** The model answer. Students get what it does in the open cases, and never its code. */
class Climber extends Bacterium {
  override update(): void {
    let richest: Vector2 | undefined;
    for (const way of DIRECTIONS) {
      const isRicher = this.nutrientsAvailable(way) > this.nutrientsAvailable(richest);
      if (isRicher && this.canMove(way)) richest = way;
    }
    if (richest) this.move(richest);
    else if (this.nutrientsAvailable() > 0) this.consume(1);
    else this.die();
  }
}

/** One row of nutrients, with a climber in its second cell. */
function row(nutrients: string): Case {
  const organisms = [{ kind: "Climber", x: 1, y: 0 }];
  return { scenario: { width: nutrients.length, height: 1, nutrients: [nutrients], organisms } };
}

const hill = { width: 15, height: 9, environment: "hill", scatter: { Climber: 6 } };
const crowd = { width: 7, height: 5, environment: "gradient", scatter: { Climber: 13 } };

export default assignment({
  name: "climber",
  world,
  task,
  starter,
  files: { "scenario.json": JSON.stringify(hill, null, 2) },
  imports: { "gridlings/bacteria": ["Bacterium", "DIRECTIONS", "Vector2"] },
  classes: { Climber: Bacterium },
  model: { Climber },
  watch: { Bacterium: ["canMove", "move", "consume", "die"] },
  facts: ["Nutrients"],
  points: { present: 1, parses: 1, documented: 1, loads: 1, exports: 1 },
  parts: [
    {
      name: "Climber",
      points: 10,
      checks: [
        likeModel("moves to the richest neighbour", ["012", "715", "414"].map(row)),
        likeModel("eats 1 if no neighbour is richer", ["11", "382"].map(row)),
        likeModel("dies if there is nothing to eat", ["00", "0008"].map(row)),
        onAverage("eats a hill down to fewer than 330 nutrients in 100 steps", {
          cases: onSeeds(5, { scenario: hill, steps: 100 }),
          measure: ({ facts }: Frame): boolean => Number(facts.nutrients) < 330,
          atLeast: 1,
        }),
      ],
    },
    {
      name: "In a crowd",
      subject: "Climber",
      points: 5,
      hidden: true,
      checks: [
        likeModel("keeps out of the others' way", onSeeds(10, { scenario: crowd, steps: 20 })),
      ],
    },
  ],
});
