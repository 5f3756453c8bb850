import { describe, expect, test } from "vitest";
import { Random } from "../../engine/random.ts";
import { Run } from "../../engine/run.ts";
import cave, { Cave, Placer, Point2, PoisonRoom, Room, TrapRoom } from "./index.ts";

/** A cave with no hazards but those drawn, after the actions in `moves`. */
function play(params, moves = "", seed = 1) {
  const run = new Run(cave, { params: { chances: { trap: 0, poison: 0 }, ...params }, seed });
  for (const move of moves.split(" ").filter(Boolean)) expect(run.act(move).ok).toBe(true);
  return run;
}

/** A large cave with this bottom row, and its monster far away. */
function corridor(row, moves, params = {}) {
  const rooms = [...new Array(8).fill("........."), row.padEnd(9, ".")];
  return play({ rooms, monster: [1, 9], ...params }, moves);
}

describe("the map", () => {
  test("the player starts at the bottom left, and rooms look alike", () => {
    expect(new Run(cave, { seed: 1 }).picture()).toEqual([
      "?????",
      "?????",
      "??M??",
      "?????",
      "P????",
    ]);
  });

  test.each([
    [3, 2],
    [4, 3],
    [5, 3],
    [8, 5],
  ])("at size %i the monster starts at %i", (size, at) => {
    expect(play({ size }).observe().monster).toEqual([at, at]);
  });

  test("a random monster starts anywhere but at the start and the exit", () => {
    const starts = new Set();
    for (let seed = 0; seed < 200; seed++) {
      starts.add(play({ size: 3, monster: "random" }, "", seed).observe().monster.join());
    }
    expect([...starts].sort()).toEqual(["1,2", "1,3", "2,1", "2,2", "2,3", "3,1", "3,2"]);
  });

  test("rooms get their kinds by chance, but for the start and the exit", () => {
    const rooms = (params) => cave.reveal(new Run(cave, { params, seed: 1 }).state).rooms;
    expect(rooms({ size: 3, chances: { trap: 1 } })).toEqual(["^^.", "^^^", ".^^"]);
    const share = (symbol) => (rooms({ size: 50 }).join("").split(symbol).length - 1) / 2498;
    expect(share("^")).toBeCloseTo(0.1, 1);
    expect(share("~")).toBeCloseTo(0.2, 1);
    expect(share("+")).toBe(0);
  });

  test("a drawn map sets the size, and leaves each ? to chance", () => {
    const run = play({ rooms: ["^ ~ .", "+ . ?", ". ? ."], chances: { poison: 1 } });
    expect(cave.reveal(run.state).rooms).toEqual(["^~.", "+.~", ".~."]);
  });

  test("an entered room keeps its symbol", () => {
    const run = corridor(".^~+", "E E E E", { cureChance: 1 });
    expect(run.picture()[8]).toBe(".^~+P????");
    expect(run.observe().rooms[8]).toBe(".^~+.????");
    expect(run.observe().found.map(({ label }) => label)).toEqual([
      "trap",
      "poison",
      "used healing",
    ]);
  });
});

describe("moving", () => {
  test("the player has two moves to the monster's one, and a stay is a move", () => {
    const run = play({}, "N");
    expect(run.observe()).toMatchObject({ position: [1, 2], monster: [3, 3], movesLeft: 1 });
    run.act("stay");
    expect(run.observe()).toMatchObject({ position: [1, 2], monster: [2, 2], movesLeft: 2 });
    expect(run.metrics()).toEqual({ health: 100, moves: 2 });
  });

  test("both numbers of moves can be changed", () => {
    const run = play({ size: 9, playerMoves: 3, monsterMoves: 2 }, "stay stay stay");
    expect(run.observe()).toMatchObject({ monster: [3, 3], movesLeft: 3 });
  });

  test("a move off the map is refused, and costs nothing", () => {
    const run = play({});
    expect(run.actions()).toEqual(["N", "NE", "E", "stay"]);
    expect(run.act("SW")).toEqual({
      ok: false,
      reason: expect.stringContaining("wall to the south-west"),
    });
    expect(run.observe()).toMatchObject({ position: [1, 1], movesLeft: 2 });
  });
});

describe("rooms", () => {
  test("a trap takes health and ends the turn", () => {
    expect(corridor(".^", "E").observe()).toMatchObject({
      health: 80,
      movesLeft: 2,
      monster: [2, 8],
    });
    expect(corridor(".^", "E", { trapDamage: 35 }).metrics().health).toBe(65);
  });

  test("each entry is a visit, and a stay is not", () => {
    expect(corridor(".^", "E stay stay").metrics().health).toBe(80);
    expect(corridor(".^", "E W E").metrics().health).toBe(60);
  });

  test("poison hurts after every move, from the one into it", () => {
    const health = (moves) => corridor(".~", moves, { cureChance: 0 }).metrics().health;
    expect([health("E"), health("E stay"), health("E stay E")]).toEqual([80, 60, 40]);
  });

  test("the cure comes after the harm", () => {
    const run = corridor(".~", "E E", { cureChance: 1, poisonDamage: 7 });
    expect(run.observe()).toMatchObject({ health: 93, poisoned: false });
  });

  test("a poisoned player in a trap suffers both", () => {
    expect(corridor(".~^", "E E", { cureChance: 0 }).metrics().health).toBe(40);
  });

  test("healing works once, and never passes full health", () => {
    expect(corridor(".^^+", "E E E").metrics().health).toBe(80);
    expect(corridor(".^^+", "E E E E W").metrics().health).toBe(80);
    expect(corridor(".^+", "E E", { trapDamage: 5 }).metrics().health).toBe(100);
  });

  test("rooms never affect the monster, nor does it uncover them", () => {
    const run = play({ chances: { trap: 1 }, monsterMoves: 2, size: 7 }, "stay stay");
    expect(run.observe()).toMatchObject({ monster: [2, 2], health: 100, found: [] });
  });
});

describe("the monster", () => {
  test.each([
    ["closer to the exit, it steps toward the player", [5, 2], "stay stay", [4, 1]],
    ["as close as the player, it steps toward the exit", [1, 3], "E E", [2, 4]],
    ["further than the player, it steps toward the exit", [1, 2], "NE NE", [2, 3]],
    ["distance is in a straight line", [5, 1], "N stay", [4, 2]],
  ])("%s", (_, monster, moves, expected) => {
    expect(play({ monster }, moves).observe().monster).toEqual(expected);
  });
});

describe("the end", () => {
  test("the player wins at the exit", () => {
    const run = play({ size: 3, monster: [1, 2] }, "NE NE");
    expect(run.outcome).toEqual({ result: "won", reason: "The player escaped from the cave." });
  });

  test.each(["NE NE", "NE stay"])("sharing a room loses, whoever moved: %s", (moves) => {
    expect(play({}, moves).outcome).toEqual({
      result: "lost",
      reason: "The player was caught by the monster.",
    });
  });

  test("the monster on the exit comes before the win", () => {
    expect(play({ size: 3, monster: [3, 3] }, "NE NE").outcome.result).toBe("lost");
  });

  test("so does the last of the health, which never goes below 0", () => {
    const params = {
      rooms: ["...", ".~.", "..."],
      monster: [1, 2],
      poisonDamage: 60,
      cureChance: 0,
    };
    const run = play(params, "NE NE");
    expect(run.outcome).toEqual({ result: "lost", reason: "The player ran out of health." });
    expect(run.metrics().health).toBe(0);
  });
});

describe("two players", () => {
  test("they share rooms, and both move before the monster", () => {
    const run = play({ players: 2 }, "N stay N");
    expect(run.turn).toBe(1);
    expect(run.observe()).toMatchObject({ role: "player2", position: [1, 2], monster: [3, 3] });
    run.act("stay");
    expect([run.turn, run.observe().monster, run.metrics().moves]).toEqual([0, [2, 2], 2]);
  });

  test("the monster senses the one closer to the exit", () => {
    expect(play({ players: 2 }, "N stay E E").observe().monster).toEqual([3, 2]);
    expect(play({ players: 2 }, "N N E stay").observe().monster).toEqual([2, 3]);
  });

  test("one who loses is out, and the other plays on", () => {
    const run = play({ players: 2 }, "NE NE E E");
    expect([run.outcome, run.turn]).toEqual([null, 1]);
    expect(run.picture()).toEqual(["?????", "?????", "??.??", "?.M??", "..P??"]);
    for (const move of ["NE", "NE", "N", "N"]) run.act(move);
    expect([0, 1].map((seat) => cave.outcome(run.state, seat).result)).toEqual(["lost", "won"]);
  });

  test("the first at the exit wins", () => {
    const run = play({ players: 2, size: 3, monster: [1, 2] }, "NE NE");
    expect([0, 1].map((seat) => cave.outcome(run.state, seat).result)).toEqual(["won", "lost"]);
  });

  test("the monster catches both in one room", () => {
    expect(play({ players: 2 }, "NE stay NE stay").state.fates).toEqual(["caught", "caught"]);
  });
});

describe("seats", () => {
  test("a player without a seat moves by its own rule, before the seated monster", () => {
    const run = play({ seats: ["monster"] });
    expect(run.observe()).toMatchObject({ role: "monster", position: [3, 3], movesLeft: 1 });
    expect(run.metrics().moves).toBe(2);
  });

  test("that player gets around a monster that stands still", () => {
    const run = play({ seats: ["monster"] });
    for (let turn = 0; turn < 5; turn++) run.act("stay");
    expect(run.outcome).toEqual({ result: "lost", reason: "The player escaped from the cave." });
  });

  test("a seated monster does as it is told, and wins by a catch", () => {
    const run = play({ seats: ["monster", "player"] }, "stay stay E");
    expect([run.turn, run.observe().monster]).toEqual([1, [4, 3]]);
    for (const move of ["NE", "E", "SW"]) run.act(move);
    expect([0, 1].map((seat) => cave.outcome(run.state, seat).result)).toEqual(["won", "lost"]);
  });

  test("the game ends when no seat is left in it", () => {
    expect(play({ players: 2, seats: ["player"] }, "NE NE").outcome.result).toBe("lost");
  });
});

describe("a player who always moves north-east", () => {
  /** The mean of `trial` over every way that its calls of `choose(weights)` can go. */
  function expected(trial, script = []) {
    const forks = [];
    let mean = trial((weights) => script[forks.push(weights) - 1] ?? 0);
    // This trial took the first branch at each fork past the script. Now come the others, from the last fork back.
    for (let at = forks.length - 1; at >= script.length; at--) {
      const before = Array.from({ length: at }, (_, index) => script[index] ?? 0);
      const branch = (index) => (index === 0 ? mean : expected(trial, [...before, index]));
      mean = forks[at].reduce((sum, weight, index) => sum + weight * branch(index), 0);
    }
    return mean;
  }

  function exactChance(size, monster) {
    const { params } = new Run(cave, { params: { size, monster }, seed: 1 });
    let choose = null;
    class Undecided extends Room {
      visit(player) {
        new [Room, TrapRoom, PoisonRoom][choose([0.7, 0.1, 0.2])](this.position).visit(player);
      }
    }
    class Hazards extends Placer {
      place(map) {
        for (let at = 2; at < size; at++) map.add(new Undecided(new Point2(at, at)));
      }
    }
    const kinds = { ...cave.kinds, Hazards };
    const random = Object.assign(new Random(0), {
      chance: (odds) => choose([odds, 1 - odds]) === 0,
      int: (count) => choose(new Array(count).fill(1 / count)),
    });
    return expected((chooser) => {
      choose = chooser;
      const game = new Cave({ params, random, kinds });
      while (!game.isOver) game.act("NE");
      return game.fates[0] === "escaped" ? 1 : 0;
    });
  }

  test.each([
    [4, "71.4"],
    [5, "76.7"],
    [6, "72.2"],
    [8, "58.5"],
  ])(
    "at size %i wins exactly %s percent against a random monster, and never against the usual one",
    (size, percent) => {
      expect((100 * exactChance(size, "random")).toFixed(1)).toBe(percent);
      expect(exactChance(size, null)).toBe(0);
    },
  );
});
