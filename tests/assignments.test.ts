import { describe, expect, test } from "vitest";
import { ASSIGNMENTS, builtIn } from "../src/classroom/list.ts";
import { LEVELS } from "../src/worlds/rush-hour/index.ts";
import { answerOf, firstBroken, lost, mark, markNamed, mutant } from "./support/classroom.ts";

describe.each(Object.keys(ASSIGNMENTS))("%s", (name) => {
  test("the model answer gets full marks, and no advice", async () => {
    const report = await mark(name, answerOf(name));
    expect(report).toMatchObject({ score: 50, maxScore: 50, advice: [], review: [] });
  });

  test("the starter loads, and earns nothing by its behaviour", async () => {
    const { starter, parts } = await builtIn(name);
    const report = await mark(name, starter);
    expect(lost(report)).toEqual([
      expect.stringContaining("doc comment"),
      ...parts.map((part) => part.name),
    ]);
    for (const part of parts) expect(markNamed(report, part.name).score).toBe(0);
    expect(report.advice).toEqual([]);
  });
});

test("bacteria's points are 5, 5, 5, 5, 6 and 8 for each species", async () => {
  const { marks } = await mark("bacteria", answerOf("bacteria"));
  expect(marks.map((each) => each.maxScore)).toEqual([5, 5, 5, 5, 6, 8, 8, 8]);
});

const AFTER_FIRST = "const age = (this.age = (this.age ?? 0) + 1); if (age === 3) return;";

// The class, the first rule that should fail, and the change that breaks it.
const MUTANTS = {
  bacteria: [
    [
      "Eater",
      "eats 1 if",
      "> 0) this.consume(1);\n    else if (toFood)",
      "> 1) this.consume(1);\n    else if (toFood)",
    ],
    [
      "Eater",
      "does not eat there",
      "this.move(toFood);",
      "{ this.move(toFood); this.consume(1); }",
    ],
    ["Eater", "in that order", "const toFood = ways.find", "const toFood = ways.findLast"],
    ["Eater", "has no nutrients", " && this.nutrientsAvailable(way) > 0", ""],
    ["Eater", "not available", "this.canMove(way) && ", ""],
    ["Eater", "dies", "this.move(toFood);\n    else this.die();", "this.move(toFood);"],
    ["Eater", "many steps", "const toFood", `${AFTER_FIRST} const toFood`],
    [
      "Floater",
      "moves up",
      "this.move(up);",
      "{ this.move(up); if (this.nutrientsAvailable()) this.consume(1); }",
    ],
    ["Floater", "at the top", "=== 0) this.die();", "=== 0 || this.position.y === 0) this.die();"],
    ["Floater", "under another", "if (this.canMove(up))", "if (this.position.y > 0)"],
    ["Floater", "dies", "=== 0) this.die();", "=== 0) return;"],
    ["Floater", "many steps", "const up", `${AFTER_FIRST} const up`],
    ["Divider", "with 3 nutrients", "food >= 3", "food > 3"],
    ["Divider", "with 3 nutrients", "this.consume(3)", "this.consume(2)"],
    ["Divider", "with 3 nutrients", "new Divider(", "new Eater("],
    ["Divider", "in that order", "const toRoom = ways.find", "const toRoom = ways.findLast"],
    [
      "Divider",
      "not available",
      "boolean => this.canMove(way));",
      "boolean => this.env.isValidPosition(this.position.add(way)));",
    ],
    [
      "Divider",
      "only 1 or 2",
      "food > 0) this.consume(1)",
      "food > 0) this.consume(food < 3 ? food : 1)",
    ],
    [
      "Divider",
      "no neighbour",
      "food > 0) this.consume(1)",
      "food > 0) this.consume(food < 3 ? 1 : 3)",
    ],
    [
      "Divider",
      "dies",
      "food > 0) this.consume(1);\n    else this.die();",
      "food > 0) this.consume(1);",
    ],
    ["Divider", "many steps", "const toRoom", `${AFTER_FIRST} const toRoom`],
  ],
  cave: [
    ["TrapRoom", "takes trapDamage", "player.params.trapDamage", "20"],
    ["TrapRoom", "takes trapDamage", "player.damage(", "player.health -= ("],
    [
      "TrapRoom",
      "takes trapDamage",
      "player.endTurn();",
      "player.endTurn(); player.poisoned = false;",
    ],
    ["TrapRoom", "ends the turn", "player.endTurn();", ""],
    [
      "TrapRoom",
      "every visit",
      "player.damage(",
      "if (this.sprung) return; this.sprung = true; player.damage(",
    ],
    ["PoisonRoom", "no harm", "player.poison();", "player.poison(); player.damage(20);"],
    ["PoisonRoom", "turn go on", "player.poison();", "player.poison(); player.endTurn();"],
    [
      "PoisonRoom",
      "every visit",
      "player.poison();",
      "if (!this.used) player.poison(); this.used = true;",
    ],
    ["Player", "takes away", "this.health - amount", "this.health - 20"],
    ["Player", "below 0", "Math.max(this.health - amount, 0)", "this.health - amount"],
    ["Player", "below 0", "this.damage(this.params", "this.health -= (this.params"],
    [
      "Player",
      "after every move",
      "this.health = Math.min",
      "this.poisoned = false; this.health = Math.min",
    ],
    ["Player", "gives back", "this.health + amount", "this.health + 20"],
    ["Player", "above", "amount, this.params.health", "amount, 100"],
    ["Player", "after every move", "this.params.poisonDamage", "20"],
    [
      "Player",
      "a cure comes",
      "if (this.poisoned) {",
      "if (this.params.cureChance === 1) this.poisoned = false; if (this.poisoned) {",
    ],
    [
      "Player",
      "25%",
      "chance(this.params.cureChance)",
      "chance(Math.round(this.params.cureChance))",
    ],
    [
      "Player",
      "80%",
      "chance(this.params.cureChance)",
      "chance(this.params.cureChance === 0.8 ? 0.25 : this.params.cureChance)",
    ],
    ["Monster", "toward the player", "isAhead ? this.player : exit", "exit"],
    ["Monster", "further", "isAhead ? this.player : exit", "this.player"],
    ["Monster", "equally close", ".length < exit", ".length <= exit"],
    [
      "Monster",
      "straight line",
      "exit.subtract(this.position).length < exit.subtract(this.player).length",
      "this.position.x + this.position.y > this.player.x + this.player.y",
    ],
    [
      "Monster",
      "where the player is now",
      "this.player = player;",
      "if (this.position.equals(this.home ??= this.position)) this.player = player;",
    ],
    ["Hazards", "but the start", "!here.equals(map.start) && ", ""],
    [
      "Hazards",
      "left to chance",
      "map.random.next()",
      "((here.x * 7 + here.y * 3) % 10) / 10 + 0.01",
    ],
    ["Hazards", "a tenth", "reach += chance;", "reach += chance === 0.1 ? 0.2 : chance;"],
    ["Hazards", "a fifth", "reach += chance;", "reach += chance === 0.2 ? 0.1 : chance;"],
    [
      "Hazards",
      "add up",
      "if (roll < reach)",
      "if (chance < 0.3 ? roll < reach : map.random.chance(chance))",
    ],
  ],
  bots: [["Gatherer", "reaches", "inView <= 2", "true"]],
  wumpus: [["Hunter", "wins", "if (!counts.includes(0))", "if (false)"]],
  "rush-hour": [
    [
      "Driver",
      "fewest moves",
      "this.plan ??= search(Board.from(observation));",
      `
      const board = Board.from(observation);
      const [name, by] = splitMove(board.moves().at(-1));
      this.plan ??= [writeMove(name, by), writeMove(name, -by), ...search(board)];
      /** Writes a move. */
      function writeMove(car, cells) { return car + (cells > 0 ? "+" : "") + cells; }`,
    ],
    ["Driver", "expert", "if (board.isSolved())", "if (board.isSolved() || moves.length > 25)"],
  ],
};

describe.each(Object.entries(MUTANTS))("one wrong rule in %s", (name, mutants) => {
  test.concurrent.each(mutants)("costs only %s, and is named: %s", async (part, rule, from, to) => {
    const report = await mark(name, mutant(name, from, to));
    expect(lost(report)).toEqual([part]);
    expect(firstBroken(report, part).rule).toContain(rule);
  });
});

test("a failure is the smallest case, at the first step that differs, with calls and prints", async () => {
  const source = mutant(
    "bacteria",
    "if (this.canMove(up)) this.move(up);",
    'console.log("at", this.position); if (this.canMove(up)) this.consume(0);',
  );
  expect(firstBroken(await mark("bacteria", source), "Floater").failure).toMatchObject({
    case: { scenario: { width: 1, height: 2 } },
    step: 1,
    before: { rows: [" ", "F"] },
    expected: { rows: ["F", " "] },
    actual: { rows: [" ", "F"] },
    calls: ["Floater at (0, 1):", "  canMove(0, -1) → true", "  consume(0)"],
    prints: "at (0, 1)\n",
  });
});

test.each([
  [
    "bacteria",
    "export class Eater extends Bacterium {",
    'export { Hungry as Eater };\n/** Eats. */ class Hungry extends Bacterium { static symbol = "x";',
  ],
  [
    "cave",
    "export class TrapRoom extends Room {",
    'export class TrapRoom extends Room { static symbol = "T";',
  ],
  [
    "cave",
    "!this.random.chance(this.params.cureChance)",
    "this.random.next() < 1 - this.params.cureChance",
  ],
  [
    "cave",
    "const roll = map.random.next();",
    "map.random.next(); const roll = 1 - map.random.next();",
  ],
  ["bacteria", "Divider extends Bacterium {", 'Divider extends Bacterium { symbol = "z";'],
  ["cave", "player.endTurn();", 'player.endTurn(); this.symbol = "T";'],
  ["cave", "player.poison();", "if (player instanceof Player) player.poison();"],
  [
    "bots",
    "decide(knowledge: Knowledge): Command[] {",
    "decide = (knowledge, isInner) => { if (!isInner) return this.decide(knowledge, true);",
  ],
])("another right way to write %s gets full marks: %s", async (name, from, to) => {
  expect((await mark(name, mutant(name, from, to))).score).toBe(50);
});

test("the Rush Hour puzzles are of the grades that their rules name", async () => {
  const [{ checks }] = (await builtIn("rush-hour")).parts;
  for (const { rule, basis } of checks)
    for (const { scenario } of basis.cases)
      expect(rule).toContain(LEVELS[scenario.level - 1].grade);
});
