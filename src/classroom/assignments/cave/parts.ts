/** Cases that are compared step by step leave nothing to chance, since there is more than one right way to draw. */
import type { Params } from "../../../engine/params.ts";
import type { Part } from "../../assignment.ts";
import { type Check, likeModel, onAverage, onSeeds } from "../../checks.ts";
import type { Case, Frame } from "../../trial.ts";

/** A cave that is plain but for its bottom row, where the player walks. The monster starts at the exit. */
function walk(bottom: string, actions: string, more: Params = {}): Case {
  const size = bottom.length;
  const rooms = [...Array<string>(size - 1).fill(".".repeat(size)), bottom];
  return { scenario: { rooms, monster: [size, size], ...more }, actions: actions.split(" ") };
}

/** A plain cave, in which the player's one turn is `actions`, and then the monster moves. */
function chase(size: number, monster: readonly number[], actions: string): Case {
  const playerMoves = actions.split(" ").length;
  return walk(".".repeat(size), actions, { monster, playerMoves });
}

function filled(size: number, chances: Params): Case {
  return { scenario: { size, chances } };
}

function cureRate(cureChance: number): Check {
  return onAverage(
    `poison wears off ${cureChance * 100}% of the time when cureChance is ${cureChance}`,
    {
      cases: onSeeds(150, walk(".~.", "E", { cureChance })),
      measure: ({ facts }: Frame): boolean => facts.poisoned === false,
      atLeast: cureChance - 0.14,
      atMost: cureChance + 0.14,
    },
  );
}

/** The margin is wide enough for any right answer, whatever the order of its draws. */
function roomRate(rule: string, symbol: string, chances: Params, share: number): Check {
  const size = 20;
  return onAverage(rule, {
    cases: onSeeds(20, filled(size, chances)),
    measure: ({ facts }: Frame): number =>
      (String(facts.rooms).split(symbol).length - 1) / (size * size - 2),
    atLeast: share - 0.025,
    atMost: share + 0.025,
  });
}

/** A fixed pattern can have the right share of traps, but not at one place over many caves. */
function cornerRate(): Check {
  return onAverage("each room is left to chance: one is a trap in half of all caves, at 0.5", {
    cases: onSeeds(60, filled(3, { trap: 0.5 })),
    measure: ({ facts }: Frame): boolean => String(facts.rooms)[0] === "^",
    atLeast: 0.2,
    atMost: 0.8,
  });
}

const [NEVER, ALWAYS] = [{ cureChance: 0 }, { cureChance: 1 }];

export const trapRoom: Part = {
  name: "TrapRoom",
  points: 4,
  checks: [
    likeModel("takes trapDamage health", [
      walk(".^.", "E", { playerMoves: 1 }),
      walk(".^.", "E", { playerMoves: 1, trapDamage: 7 }),
      walk("..^.", "E E", { trapDamage: 35 }),
      walk(".^.", "E", { playerMoves: 1, health: 5 }),
      walk(".~^..", "E E", NEVER),
    ]),
    likeModel("ends the turn", [walk(".^.", "E"), walk("..^.", "E E", { playerMoves: 4 })]),
    likeModel("springs on every visit", [walk(".^....", "E W E"), walk(".^^....", "E E W E")]),
  ],
};

export const poisonRoom: Part = {
  name: "PoisonRoom",
  points: 4,
  checks: [
    likeModel("poisons the player, and does no harm itself", [
      walk(".~.", "E", { ...NEVER, playerMoves: 1 }),
      walk(".~.", "E", { ...NEVER, playerMoves: 1, poisonDamage: 0 }),
    ]),
    likeModel("lets the turn go on", [
      walk(".~.", "E", NEVER),
      walk(".~..", "E E", { ...NEVER, playerMoves: 4 }),
    ]),
    likeModel("poisons on every visit", [
      walk(".~...", "E W E", ALWAYS),
      walk(".~~..", "E E W", ALWAYS),
    ]),
  ],
};

export const player: Part = {
  name: "Player",
  points: 10,
  checks: [
    likeModel("damage takes away health", [
      walk(".^.", "E"),
      walk(".^^..", "E E", { trapDamage: 7 }),
    ]),
    likeModel("health never goes below 0", [
      walk(".^.", "E", { health: 5 }),
      walk(".^^..", "E E", { trapDamage: 70 }),
      walk(".~.", "E", { ...NEVER, health: 5 }),
    ]),
    likeModel("heal gives back health", [
      walk(".^+..", "E E", { trapDamage: 50 }),
      walk(".^+..", "E E", { healing: 3 }),
    ]),
    likeModel("health never goes above params.health", [
      walk(".^+..", "E E", { trapDamage: 5 }),
      walk(".^+..", "E E", { health: 60, healing: 50 }),
    ]),
    likeModel("poison takes poisonDamage after every move, a stay included", [
      walk(".~.", "E", NEVER),
      walk(".~...", "E stay E", { ...NEVER, poisonDamage: 9 }),
      walk("..~~..", "E E E W", NEVER),
      walk(".~+...", "E E stay", NEVER),
      walk(".~^...", "E E stay", { ...NEVER, trapDamage: 7 }),
    ]),
    likeModel("a cure comes after the damage, and stops the poison", [
      walk(".~.", "E", ALWAYS),
      walk(".~.~.", "E E E stay", { ...ALWAYS, poisonDamage: 9 }),
    ]),
    cureRate(0.25),
    cureRate(0.8),
  ],
};

export const monster: Part = {
  name: "Monster",
  points: 8,
  checks: [
    likeModel("steps toward the player while it is closer to the exit", [
      chase(3, [3, 3], "stay"),
      chase(3, [3, 1], "stay"),
      chase(3, [1, 3], "stay"),
      chase(4, [2, 4], "E E"),
      chase(5, [5, 2], "N N"),
      chase(5, [4, 5], "NE NE"),
    ]),
    likeModel("steps toward the exit while it is further from it", [
      chase(4, [2, 1], "NE NE"),
      chase(4, [1, 4], "NE NE"),
      chase(5, [5, 1], "NE NE"),
    ]),
    likeModel("steps toward the exit when they are equally close", [
      chase(3, [1, 2], "E"),
      chase(5, [3, 2], "N NE"),
      chase(5, [1, 5], "E E E E"),
    ]),
    likeModel("measures in a straight line", [
      chase(6, [6, 2], "NE NE"),
      chase(6, [6, 1], "NE NE"),
      chase(6, [2, 6], "NE NE"),
      chase(6, [1, 6], "NE NE"),
    ]),
    likeModel("goes by where the player is now", [
      walk("......", "E E E E N N stay stay"),
      walk(".......", "N N NE NE NE N E E", { monster: [6, 2] }),
    ]),
  ],
};

export const hazards: Part = {
  name: "Hazards",
  points: 8,
  checks: [
    likeModel("a kind whose chance is 1 fills all rooms but the start and the exit", [
      filled(3, { trap: 1 }),
      filled(4, { poison: 1 }),
      filled(5, { healing: 1 }),
    ]),
    roomRate("a tenth of the rooms are traps, at the usual chances", "^", {}, 0.1),
    roomRate("a fifth of the rooms are poison, at the usual chances", "~", {}, 0.2),
    roomRate(
      "the chances add up: traps at 0.4, beside poison at 0.5",
      "^",
      { trap: 0.4, poison: 0.5 },
      0.4,
    ),
    roomRate(
      "the chances add up: poison at 0.5, beside traps at 0.4",
      "~",
      { trap: 0.4, poison: 0.5 },
      0.5,
    ),
    cornerRate(),
  ],
};
