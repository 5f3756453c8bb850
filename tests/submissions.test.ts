// Files as students really write them: other right ways, and beginners' slips.
import { describe, expect, test } from "vitest";
import { answerOf, firstBroken, lost, mark, markNamed, mutant } from "./support/classroom.ts";

const ANSWER = answerOf("bacteria");
const UNEXPORTED = ANSWER.replaceAll("export class", "class");
const EATER = "export class Eater extends Bacterium {";
const IMPORT = 'import { Bacterium, Vector2 } from "gridlings/bacteria";';
const WAYS = /const ways = .*/g;

const WITH_HELPERS = `
import * as gl from "gridlings/bacteria";
import type { Environment, Point2 } from "gridlings/bacteria";

enum Meal { Small = 1, Large = 3 }

/**
 * What the species share.
 */
abstract class Animal extends gl.Bacterium {
  private age: number = 0;
  static colour = "#123456";

  /** Bears one. */
  constructor(env: Environment, position: Point2, public readonly parent?: Animal) {
    super(env, position);
  }

  /** The open ways. */
  protected get ways(): gl.Vector2[] {
    return [[1, 0], [-1, 0], [0, 1], [0, -1]].map(([x, y]) => new gl.Vector2(x, y)).filter(this.canMove, this);
  }

  /** Eats or dies. */
  protected graze(): void {
    this.age++;
    try { this.consume(Meal.Small); } catch { this.die(); }
  }
}

/** Eats. */
export class Eater extends Animal {
  /** Acts. */
  update = (): void => {
    if (this.nutrientsAvailable(new gl.Vector2(0, 0)) === 0) {
      search: for (const way of this.ways) {
        if (!this.nutrientsAvailable(way)) continue search;
        return this.move(way);
      }
    }
    this.graze();
  };
}

/** Floats. */
export const Floater = class extends Animal {
  /** Acts. */
  update() {
    const up = new gl.Vector2(0, 1).scale(-1);
    this.env.isAvailable(this.position.add(up)) ? this.move(up) : this.graze();
  }
};

/** Divides. */
export default class Divider extends Animal {
  /** Acts. */
  update() {
    const [way] = this.ways;
    if (!way || this.env.getNutrients(this.position) < Meal.Large) return this.graze();
    new Divider(this.env, this.position.add(way!), this);
    for (let i = 0; i < 3; i++) this.env.consumeNutrients(this.position, 1);
  }
}
`;

describe.concurrent("another right way gets full marks, and no advice", () => {
  test.each([
    ["helpers, an enum, a namespace and a default export", WITH_HELPERS],
    ["exports at the end", `${UNEXPORTED}export { Eater, Floater, Divider };`],
    [
      "exports at the top",
      `// A stray \` here.\nexport {\n  Eater,\n  Floater, Divider\n}\n${UNEXPORTED}`,
    ],
    [
      "CommonJS",
      `${UNEXPORTED.replace(IMPORT, 'const { Bacterium, Vector2 } = require("gridlings/bacteria");')}module.exports = { Eater, Floater, Divider };`,
    ],
    [
      "Windows line ends, tabs and no semicolons",
      ANSWER.replaceAll(";\n", "\n").replaceAll("  ", "\t").replaceAll("\n", "\r\n"),
    ],
    [
      "DIRECTIONS",
      ANSWER.replace("Vector2 }", "Vector2, DIRECTIONS }").replace(
        WAYS,
        "const ways = DIRECTIONS;",
      ),
    ],
    [
      "a species that extends another",
      ANSWER.replace("Divider extends Bacterium", "Divider extends Eater"),
    ],
    [
      "another name and symbol",
      ANSWER.replace(
        EATER,
        'class Hungry extends Bacterium { static symbol = "x"; static colour = "?";',
      ).concat("export { Hungry as Eater };"),
    ],
    ["a call of super", ANSWER.replaceAll("update(): void {", "update(): void { super.update();")],
    [
      "a demonstration at the end",
      ANSWER.replace("Vector2 }", "Vector2, Point2, Environment }").concat(
        "const env = new Environment(3, 3); new Eater(env, new Point2(1, 1)); env.update(); console.log(env);",
      ),
    ],
  ])("%s", async (_, source) => {
    expect(await mark("bacteria", source)).toMatchObject({ score: 50, advice: [] });
  });
});

describe.concurrent("a slip is named, with its line", () => {
  test.each([
    ["this.position.add(toRoom)", "this.position + toRoom", 37, "write position.add(v)", "Divider"],
    ["if (this.canMove(up))", "if (this.canMove)", 22, "named but not called", "Floater"],
    ["dies. */\n  override update", "dies. */\n  Update", 6, "must be spelt update", "Eater"],
    ["if (this.canMove(up))", "if (canMove(up))", 22, "needs `this.`", "Floater"],
    ["this.canMove(up)", "this.can_move(up)", 22, "write canMove", "Floater"],
    ["=== 0) this.die();", "=== 0) this.die;", 23, "named but not called", "Floater"],
    [
      "bears others. */\nexport class Divider extends Bacterium {",
      "x */\nexport class Divider extends Bacterium {\nposition: Point2;",
      30,
      "hides",
      "Divider",
    ],
  ])("%s as %s", async (from, to, line, words, species) => {
    const report = await mark("bacteria", mutant("bacteria", from, to));
    expect(report.advice).toEqual([{ line, text: expect.stringContaining(words) }]);
    expect(lost(report)).toEqual([species]);
  });

  test("a bad birth is blamed on the line of its `new`, and not on the class", async () => {
    const source = mutant("bacteria", "this.position.add(toRoom)", "this.position + toRoom");
    const { failure } = firstBroken(await mark("bacteria", source), "Divider");
    expect(failure.problems).toMatchObject([{ line: 37 }]);
  });

  test("a field that the cave's player inherits, declared again", async () => {
    const source = mutant(
      "cave",
      "extends Explorer {",
      "extends Explorer { health: number; steps: number;",
    ).replace("player: Point2 = this.map.start;", "player: Point2;");
    const { advice } = await mark("cave", source);
    expect(advice).toEqual([{ line: 21, text: expect.stringContaining("health is inherited") }]);
  });

  test("a missing export costs that class, and ours is not run for it", async () => {
    const report = await mark("bacteria", mutant("bacteria", "export class Eater", "class Eater"));
    expect(report.score).toBe(40);
    expect(markNamed(report, "are there").remarks).toEqual([
      { line: 4, text: expect.stringContaining("not exported") },
    ]);
  });

  test("a class that extends nothing costs that class, though it says `override`", async () => {
    const source = mutant("bacteria", "Eater extends Bacterium", "Eater");
    expect((await mark("bacteria", source)).score).toBe(40);
  });

  test("a file that does not parse gets the points for being there", async () => {
    const report = await mark(
      "bacteria",
      mutant("bacteria", "else this.die();", "else this.die(;"),
    );
    expect(report.score).toBe(5);
    expect(markNamed(report, "parses").remarks).toMatchObject([{ line: 13 }]);
  });

  test("a plain comment is no doc comment", async () => {
    const report = await mark(
      "bacteria",
      mutant("bacteria", "/** Rises for as long as it can. */", "// Rises."),
    );
    expect(report.score).toBe(45);
    expect(markNamed(report, "doc comment").remarks).toMatchObject([{ line: 18 }]);
  });
});

test("the teacher is shown loose code, other methods and direct calls on the environment", async () => {
  const source = mutant(
    "bacteria",
    EATER,
    `const SPARE = 1;\n/** Eats. */ ${EATER}\n/** Looks. */ look() { this.env.getNutrients(this.position); }`,
  );
  expect(await mark("bacteria", source)).toMatchObject({
    score: 50,
    review: [
      { line: 4, text: "code outside the classes" },
      { line: 6, text: "a method other than update: look" },
      { line: 6, text: "direct use of env.getNutrients" },
    ],
  });
});

test("a class that spoils DIRECTIONS costs no other class", async () => {
  const source = ANSWER.replace("Vector2 }", "Vector2, DIRECTIONS }")
    .replace(WAYS, "const ways = DIRECTIONS;")
    .replace("const toFood = ways", "const toFood = ways.splice(0)");
  expect(lost(await mark("bacteria", source))).toEqual(["Eater"]);
});
