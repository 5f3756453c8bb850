import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../engine/random.ts";
import {
  Bacterium,
  DIRECTIONS,
  Divider,
  Eater,
  Environment,
  Floater,
  GradientEnvironment,
  HillEnvironment,
  Point2,
  picture,
  Vector2,
} from "./index.ts";

const at = (x, y) => new Point2(x, y);
const [RIGHT, LEFT, DOWN, UP] = DIRECTIONS;
const SPECIES = { B: Bacterium, D: Divider, E: Eater, F: Floater };

/** Rows of cells, each its nutrients after an optional organism: "E0 3". */
function dish(...rows) {
  const cells = rows.map((row) => row.split(" "));
  const env = new Environment(cells[0].length, cells.length);
  for (const [y, row] of cells.entries()) {
    for (const [x, cell] of row.entries()) {
      env.setNutrients(at(x, y), Number(cell.at(-1)));
      if (cell.length > 1) new SPECIES[cell[0]](env, at(x, y));
    }
  }
  return env;
}

function rowsOf(env) {
  const show = (place) => {
    const here = env.organisms.filter(({ position }) => position.equals(place));
    return here.map((each) => each.constructor.name[0]).join("") + env.getNutrients(place);
  };
  const row = (_, y) => Array.from({ length: env.width }, (_, x) => show(at(x, y))).join(" ");
  return Array.from({ length: env.height }, row);
}

/** An organism whose rule is given by the test. */
const actor = (env, place, update) => Object.assign(new Bacterium(env, place), { update });

test.each([
  ["a bacterium sits still forever", "B0 8", "B0 8"],
  ["an eater eats 1", "E2 8", "E1 8"],
  [
    "an eater goes right first, and does not eat there yet",
    "0 1 0/1 E0 1/0 1 0",
    "0 1 0/1 0 E1/0 1 0",
  ],
  ["then left", "0 1 0/1 E0 0/0 1 0", "0 1 0/E1 0 0/0 1 0"],
  ["then down", "0 1 0/0 E0 B1/0 1 0", "0 1 0/0 0 B1/0 E1 0"],
  ["then up", "1/E0/0", "E1/0/0"],
  ["an eater with nowhere to go dies", "E0 B8/0 8", "0 B8/0 8"],
  ["a row does not run on into the next", "0 E0/8 0", "0 0/8 0"],
  ["a floater rises, and does not eat", "0/F8", "F0/8"],
  ["a floater at the top eats 1", "F8", "F7"],
  ["a blocked floater eats 1", "B0/F1", "B0/F0"],
  ["a stuck floater with no food dies", "F0 8", "0 8"],
  ["a divider spends 3 to bear one on its right, which waits", "0 D3 8", "0 D0 D8"],
  ["then on its left", "0 D8 B0/0 0 0", "D0 D5 B0/0 0 0"],
  ["then below", "0/D8/0", "0/D5/D0"],
  ["then above", "0/D8", "D0/D5"],
  ["a divider with fewer than 3 eats 1", "D2 8", "D1 8"],
  ["a divider with no room eats 1", "D8 B8", "D7 B8"],
  ["a divider with no food dies", "D0 8", "0 8"],
  ["organisms act in order", "E0 1 E0", "0 E1 0"],
  ["one that moves frees its cell at once", "0/F0/F0", "F0/F0/0"],
  ["the dead block until the step ends", "F0/F5", "0/F4"],
  ["the newborn don't block births", "D3 5 D3", "D0 DD5 D0"],
  ["the newborn don't block moves", "D3 5 E0", "D0 ED5 0"],
])("%s", (_, before, after) => {
  const env = dish(...before.split("/"));
  env.update();
  expect(rowsOf(env).join("/")).toBe(after);
});

describe("an environment", () => {
  test("starts with the same amount everywhere, 8 unless told", () => {
    expect(rowsOf(new Environment(2, 1))).toEqual(["8 8"]);
    expect(rowsOf(new Environment(1, 2, 3))).toEqual(["3", "3"]);
    expect(() => new Environment(1, 1, 9)).toThrow("from 0 to 8");
    expect(() => new Environment(0, 1)).toThrow("can't be 0 by 1");
  });

  test.each([
    [-1, 0],
    [0, -1],
    [2, 0],
    [0, 1],
    [0.5, 0],
  ])("has no cell at (%d, %d)", (x, y) => {
    const [env, place] = [dish("8 8"), at(x, y)];
    expect([env.isValidPosition(place), env.isAvailable(place)]).toEqual([false, false]);
    expect(() => env.getNutrients(place)).toThrow("not a cell");
    expect(() => env.setNutrients(place, 1)).toThrow("not a cell");
    expect(() => env.consumeNutrients(place, 1)).toThrow("not a cell");
    expect(() => new Eater(env, place)).toThrow("not a cell");
  });

  test.each([-1, 9, 16, 1.5, Number.NaN, "1", undefined])("refuses the amount %s", (amount) => {
    const env = dish("B8");
    expect(() => env.setNutrients(at(0, 0), amount)).toThrow("from 0 to 8");
    expect(() => env.consumeNutrients(at(0, 0), amount)).toThrow("consume");
    expect(rowsOf(env)).toEqual(["B8"]);
  });

  test("gives no more than a cell holds", () => {
    const env = dish("2");
    expect(() => env.consumeNutrients(at(0, 0), 3)).toThrow("which has 2 nutrients");
    env.consumeNutrients(at(0, 0), 2);
    expect(rowsOf(env)).toEqual(["0"]);
  });

  test("takes an organism once, and only in an available cell", () => {
    const env = dish("E8 8");
    expect([env.isAvailable(at(0, 0)), env.isAvailable(at(1, 0))]).toEqual([false, true]);
    expect(() => new Eater(env, at(0, 0))).toThrow("another is there");
    expect(() => env.add(env.organisms[0])).toThrow("added before");
    expect(env.organisms).toHaveLength(1);
  });

  test("a gradient is richer row by row, and a hill in the middle", () => {
    expect(rowsOf(new GradientEnvironment(1, 5))).toEqual(["0", "2", "4", "6", "8"]);
    expect(rowsOf(new GradientEnvironment(2, 1))).toEqual(["8 8"]);
    expect(rowsOf(new HillEnvironment(5, 3))).toEqual(["1 4 6 4 1", "2 6 8 6 2", "1 4 6 4 1"]);
    expect(rowsOf(new HillEnvironment(1, 1))).toEqual(["8"]);
  });

  test("those that share a cell share its nutrients, and the earliest is drawn", () => {
    const env = dish("D3 2 E0");
    env.update();
    expect(picture(env)).toEqual(["DE "]);
    env.update();
    expect(rowsOf(env)).toEqual(["0 ED0 0"]);
  });

  test("a cell stays blocked until the last of a crowd has left", () => {
    const env = dish("0 0");
    actor(env, at(0, 0), function () {
      for (let count = 0; count < 300; count++) new Bacterium(env, at(1, 0));
      this.die();
    });
    env.update();
    for (const organism of env.organisms.slice(1)) organism.die();
    env.update();
    expect(env.isAvailable(at(1, 0))).toBe(false);
    env.organisms[0].die();
    env.update();
    expect(env.isAvailable(at(1, 0))).toBe(true);
  });

  test("is still true after an organism has thrown", () => {
    const env = dish("F0 D3 0 0");
    const thrower = actor(env, at(3, 0), () => thrower.consume(1));
    expect(() => env.update()).toThrow("can't consume");
    expect(rowsOf(env)).toEqual(["0 D0 D0 B0"]);
  });
});

test("an organism sees around itself, and moves any distance to an available cell", () => {
  const env = dish("B1 B2 3");
  const [me] = env.organisms;
  const ways = [undefined, RIGHT, LEFT, UP, DOWN];
  expect(ways.map((way) => me.nutrientsAvailable(way))).toEqual([1, 2, 0, 0, 0]);
  expect([...DIRECTIONS, new Vector2(0, 0)].some((way) => me.canMove(way))).toBe(false);
  me.move(RIGHT.scale(2));
  expect(rowsOf(env)).toEqual(["1 B2 B3"]);
  expect(me.random).toBe(env.random);
});

test.each([
  [(me) => me.move(LEFT), "is off the grid"],
  [(me) => me.move(new Vector2(0, 0)), "holds an organism"],
  [(me) => me.canMove(me.position), "needs to be a Vector2, not the point"],
  [(me) => me.canMove(RIGHT.scale(0.5)), "needs whole numbers"],
  [(me) => new Eater(me.env, me.position + RIGHT), "write a.add(b)"],
  [(me) => new Eater(me.position), "its environment first"],
  [(me) => Object.assign(me, { position: at(1, 0) }), "use this.move"],
  [(me) => me.position.x++, "read only"],
  [(me) => me.env.update(), "during a step"],
  [
    (me) => {
      while (me.canMove(RIGHT)) new Eater(me.env, at(1, 0));
    },
    "too many births",
  ],
])("a slip gets a plain message: %#", (slip, message) => {
  const env = dish("8 8");
  const me = actor(env, at(0, 0), () => slip(me));
  expect(() => env.update()).toThrow(message);
});

test("a step is the plain rule, whatever organisms do to each other", async () => {
  const size = fc.integer({ min: 1, max: 24 });
  await fc.assert(
    fc.property(size, size, fc.nat(), fc.constantFrom(0, 0.02), (width, height, seed, meddling) => {
      const random = new Random(seed);
      const env = new Environment(width, height, 8, random);
      const [everyone, updated] = [[], []];
      let members = [];
      const bear = (place) => everyone.push(actor(env, place, update));
      function update() {
        updated.push(this);
        const way = random.pick(DIRECTIONS);
        const place = this.position.add(way);
        const taken = members.some(({ position }) => position.equals(place));
        expect(this.canMove(way)).toBe(env.isValidPosition(place) && !taken);
        if (random.chance(0.2)) this.die();
        if (this.canMove(way)) random.chance(0.5) ? this.move(way) : bear(place);
        if (random.chance(meddling))
          random.pick([...members, everyone.at(-1)]).alive = random.chance(0.5);
      }
      for (let cell = 0; cell < width * height; cell += 2) bear(env.dish.pointOf(cell));
      members = [...everyone];
      const ids = (list) => list.map((each) => everyone.indexOf(each));
      for (let step = 0; step < 4; step++) {
        const born = everyone.length;
        env.update();
        expect(ids(updated.splice(0))).toEqual(ids(members));
        members = [...members, ...everyone.slice(born)].filter(({ alive }) => alive);
        expect(ids(env.organisms)).toEqual(ids(members));
      }
    }),
    {
      numRuns: 40,
      examples: [
        [24, 24, 1, 0],
        [24, 24, 2, 0.02],
      ],
    },
  );
});

test("during a step the list has the dead, and not yet the newborn", () => {
  const env = dish("F0 D3 0 0");
  const [floater, divider] = env.organisms;
  let seen = [];
  const watcher = actor(env, at(3, 0), () => {
    seen = env.organisms;
  });
  env.update();
  expect(seen.map((each) => [floater, divider, watcher].indexOf(each))).toEqual([0, 1, 2]);
});
