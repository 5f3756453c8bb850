import { describe, expect, test } from "vitest";
import { InputError } from "../../engine/errors.ts";
import { kindsIn, withKinds } from "../../engine/kinds.ts";
import { settleParams } from "../../engine/params.ts";
import { Run } from "../../engine/run.ts";
import cave, {
  Character,
  Explorer,
  Monster,
  Placer,
  Point2,
  Room,
  TrapRoom,
  Vector2,
} from "./index.ts";

const textOf = (lines) => lines.map((line) => line.map((span) => span.text ?? span).join(""));

describe("parameters", () => {
  test.each([
    [{ size: 2 }, "size must be a whole number from 3 to 50"],
    [{ monster: [6, 1] }, "columns and rows go from 1 to 5"],
    [{ monster: [1, 1] }, "the player starts there"],
    [{ seats: ["player2"] }, "or set players to 2"],
    [{ seats: ["player", "Player 1"] }, "lists player twice"],
    [{ seats: [] }, "1 to 3 items"],
    [{ chances: { trap: 0.7, poison: 0.6 } }, "add up to 1.3"],
    [{ chances: { trap: 0.1, TrapRoom: 0.2 } }, "twice"],
    [
      { chances: { lava: 0.1 } },
      'unknown kind of room "lava": choose plain, trap, poison or healing',
    ],
    [{ chances: { constructor: 0.1 } }, "unknown kind of room"],
    [{ rooms: ["...", "..", "..."] }, "row 2 has 2"],
    [{ rooms: ["...", "...", "..."], size: 4 }, "rooms has 3 rows, but size is 4"],
    [{ rooms: ["...", "...", ".x."] }, 'row 3 of rooms has "x"'],
    [{ monsterKind: "Dragon" }, 'unknown kind "Dragon"'],
    [{ monsterKind: "Room" }, "Room must extend Character"],
    [{ monsterKind: "Player" }, "Player is a kind of player"],
  ])("%j is refused", (params, cause) => {
    expect(() => new Run(cave, { params })).toThrow(InputError);
    expect(() => new Run(cave, { params })).toThrow(cause);
  });

  test.each([
    [
      { HealingRoom: 0.3, TRAP: 0 },
      { trap: 0, poison: 0.2, healing: 0.3 },
    ],
    [{ trap: 0.9 }, { trap: 0.9, poison: 0.1, healing: 0 }],
    [{ healing: 1 }, { trap: 0, poison: 0, healing: 1 }],
    [
      { trap: 0.1, poison: 0.2, healing: 0.7 },
      { trap: 0.1, poison: 0.2, healing: 0.7 },
    ],
  ])("chances %j keep the usual ones as far as there is room", (chances, expected) => {
    const params = settleParams(cave, { chances });
    expect(JSON.stringify(params.chances)).toBe(JSON.stringify(expected));
    expect(settleParams(cave, { ...params })).toEqual(params);
  });
});

describe("words and keys", () => {
  test.each([
    ["ne", "NE"],
    ["North-East", "NE"],
    ["go up right", "NE"],
    ["9", "NE"],
    ["e", "E"],
    ["wait", "stay"],
  ])("%s means %s", (words, action) => {
    expect(new Run(cave, { seed: 1 }).read(words)).toEqual({ action });
  });

  test("junk gets the legal moves, and nothing gets the question", () => {
    const run = new Run(cave, { seed: 1 });
    expect(run.read("fly")).toEqual({ refusal: '"fly" is not a move: choose N, NE, E or stay.' });
    expect(run.read("")).toEqual({ question: "The player moves which way (N, NE, E or stay)?" });
  });

  test("the letters and the number pad lie like the compass, and leave the terminal its own keys", () => {
    const compass = ["NW", "N", "NE", "W", "stay", "E", "SW", "S", "SE"];
    expect([..."qweasdzxc"].map((key) => cave.keys[key])).toEqual(compass);
    expect([..."789456123"].map((key) => cave.keys[key])).toEqual(compass);
    expect([..."urh?SQ"].filter((key) => key in cave.keys)).toEqual([]);
  });

  test("events tell a move from its start to the monster's reply", () => {
    const run = new Run(cave, {
      params: { chances: { poison: 1 }, cureChance: 1, playerMoves: 1 },
    });
    expect(run.act("N").events.map(cave.describe)).toEqual([
      "The player moves north to [1,2], a poison room.",
      "The player is poisoned!",
      "The player loses 20 health to the poison, and has 80.",
      "The player is cured of the poison.",
      "The monster moves south-west to [2,2].",
    ]);
  });
});

describe("the board", () => {
  const params = { rooms: ["~+.", "^..", "..~"], monster: [3, 2] };

  test("hides the rooms until they are entered", () => {
    const run = new Run(cave, { params });
    run.act("N");
    expect(textOf(cave.display(run.state, {}))).toEqual([
      "   +---+---+---+",
      " 3 | ? | ? | ? | <- exit",
      "   +---+---+---+",
      " 2 | P^| M | ? |",
      "   +---+---+---+",
      " 1 | . | ? | ? |",
      "   +---+---+---+",
      "     1   2   3",
      "   ? not entered  ^ trap  . plain",
    ]);
    expect(cave.status(run.state)).toBe("Health 80. The player has 2 moves left.");
  });

  test("shows them all on request, and at the end", () => {
    const run = new Run(cave, { params });
    const top = (options) => textOf(cave.display(run.state, options))[1];
    expect(top({ reveal: true })).toBe(" 3 | ~ | + | . | <- exit");
    for (const move of ["NE", "E"]) run.act(move);
    expect(top({})).toBe(" 3 | ~ | + | . | <- exit");
  });
});

describe("users' classes", () => {
  function play(classes, params, ...moves) {
    const run = new Run(withKinds(cave, kindsIn(cave, classes)), { params, seed: 1 });
    for (const move of moves) run.act(move);
    return run;
  }

  class LavaRoom extends Room {
    static symbol = "%";
    visit(player) {
      player.damage(45);
    }
  }

  test.each([
    { chances: { lava: 1 } },
    { chances: { LavaRoom: 1 } },
    { rooms: ["....", "....", "%...", "...."] },
  ])("a new room is one subclass, named by %j", (params) => {
    const run = play({ LavaRoom }, params, "N");
    expect(run.events.map(cave.describe)).toEqual([
      "The player moves north to [1,2], a lava room.",
      "The player loses 45 health, and has 55.",
    ]);
    expect(run.observe().rooms.at(-2)[0]).toBe("%");
  });

  test("a room with a built-in's name takes its place, and its look", () => {
    class PoisonRoom extends Room {
      visit(player) {
        player.damage(1);
      }
    }
    const run = play({ PoisonRoom }, { rooms: ["...", "~..", "..."] }, "N");
    expect(run.observe()).toMatchObject({
      health: 99,
      poisoned: false,
      rooms: ["???", "~??", ".??"],
    });
  });

  test("the player, the monster and the placing can each be replaced from a bare base", () => {
    class Player extends Explorer {
      damage(amount) {
        this.health -= 2 * amount;
      }
    }
    class Monster extends Character {
      nextDirection() {
        return new Vector2(0, -1);
      }
    }
    class Hazards extends Placer {
      place(map) {
        map.add(new TrapRoom(new Point2(1, 2)));
      }
    }
    const run = play({ Player, Monster, Hazards }, {}, "N");
    expect(run.observe()).toMatchObject({ health: 60, monster: [3, 2] });
    expect(cave.reveal(run.state).rooms).toEqual([".....", ".....", ".....", "^....", "....."]);
  });

  test("a character senses, moves and updates, and senses only the player's position", () => {
    const calls = [];
    class Spy extends Monster {
      sense(...given) {
        calls.push(["sense", ...given]);
      }
      move() {
        calls.push(["move"]);
      }
      update() {
        calls.push(["update"]);
      }
    }
    play({ Spy }, { monsterKind: "spy" }, "stay", "N");
    expect(calls).toEqual([["sense", new Point2(1, 2)], ["move"], ["update"]]);
  });

  test("a character that insists on leaving the map stays", () => {
    class Stubborn extends Monster {
      nextDirection = () => new Vector2(1, 0);
    }
    const run = play({ Stubborn }, { monsterKind: "Stubborn", monster: [5, 1] }, "stay", "stay");
    expect(run.observe().monster).toEqual([5, 1]);
  });

  test.each([new Vector2(2, 0), "N", undefined])(
    "the direction %s gets a plain error",
    (answer) => {
      class Odd extends Monster {
        nextDirection = () => answer;
      }
      expect(() => play({ Odd }, { monsterKind: "Odd" }, "stay", "stay")).toThrow(
        "Odd.nextDirection needs to return a Vector2 whose x and y are -1, 0 or 1",
      );
    },
  );

  test("a missing method, a bad symbol and a room off the map get plain errors", () => {
    class Idle extends Character {}
    expect(() => play({ Idle }, { monsterKind: "Idle" }, "stay", "stay")).toThrow(
      "Idle needs a method nextDirection",
    );
    class Wide extends Room {
      static symbol = "ab";
    }
    expect(() => play({ Wide }, {})).toThrow("Wide.symbol needs one visible character");
    class Hazards extends Placer {
      place = (map) => map.add(new Room(new Point2(0, 1)));
    }
    expect(() => play({ Hazards }, {})).toThrow("(0, 1) is off the map");
  });
});
