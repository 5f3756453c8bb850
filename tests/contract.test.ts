// The one test that every world passes, built in or not.
import { checkWorld, Point2 } from "gridlings";
import bacteria from "gridlings/bacteria";
import bots from "gridlings/bots";
import cave, { PoisonRoom, Room, TrapRoom } from "gridlings/cave";
import rushHour from "gridlings/rush-hour";
import wumpus, { CAVES, TUNNELS } from "gridlings/wumpus";
import { expect, test } from "vitest";
import minesweeper from "../examples/minesweeper.ts";
import schelling from "../examples/schelling.ts";
import wolves from "../examples/wolves-and-sheep.ts";

function rebuildUnknownRooms({ map }, random) {
  for (let x = 1; x <= map.size; x++) {
    for (let y = 1; y <= map.size; y++) {
      const position = new Point2(x, y);
      if (!map.roomAt(position).entered)
        map.add(new (random.pick([Room, TrapRoom, PoisonRoom]))(position));
    }
  }
}

/** Hazards next door stay next door, but behind other tunnels. The rest go anywhere else. */
function moveHazards(hunt, random) {
  const near = TUNNELS[hunt.cave];
  const far = CAVES.filter((cave) => cave !== hunt.cave && !near.includes(cave));
  const from = [...near, ...far];
  const to = [...random.shuffle([...near]), ...random.shuffle([...far])];
  const move = (cave) => to[from.indexOf(cave)];
  Object.assign(hunt, { pits: hunt.pits.map(move), bats: hunt.bats.map(move) });
  Object.assign(hunt.wumpus, { cave: move(hunt.wumpus.cave), trail: [] });
  for (const arrow of hunt.shots) arrow.path.fill(random.pick(CAVES), 2);
}

function swapFarMines({ squares }, random) {
  const unseen = squares.filter(
    (square) => ![square, ...square.neighbours].some(({ open }) => open),
  );
  const mines = random.shuffle(unseen.map(({ mined }) => mined));
  for (const square of unseen) square.mined = mines.pop();
}

const crowd = {
  width: 12,
  height: 9,
  environment: "gradient",
  scatter: { Eater: 9, Floater: 9, Divider: 9 },
};
const party = {
  size: 7,
  players: 2,
  seats: ["player2", "monster"],
  monster: "random",
  chances: { healing: 0.3 },
};

test.each([
  ["bacteria", bacteria, {}],
  ["bacteria, scattered", bacteria, { params: crowd }],
  ["bots", bots, {}],
  ["bots, crowded", bots, { params: { width: 4, height: 4, blocks: 8, bots: 6 } }],
  ["cave", cave, { runs: 60, disguise: rebuildUnknownRooms }],
  [
    "cave, with two players and a seated monster",
    cave,
    { runs: 40, params: party, disguise: rebuildUnknownRooms },
  ],
  ["wumpus", wumpus, { runs: 200, disguise: moveHazards }],
  [
    "wumpus, crowded",
    wumpus,
    { runs: 100, params: { pits: 0, bats: 18, scareChance: 1 }, disguise: moveHazards },
  ],
  ["rush-hour", rushHour, {}],
  [
    "rush-hour, with walls",
    rushHour,
    { params: { board: "BBCxooooCDEEFAADGoFooDGoooxHHIooJJoI" } },
  ],
  ["minesweeper", minesweeper, { params: { mines: 9 }, disguise: swapFarMines }],
  ["schelling", schelling, { params: { size: 20 }, runs: 3 }],
  ["wolves and sheep", wolves, { params: { size: 20, sheep: 40, wolves: 20 }, runs: 3 }],
])("%s keeps the contract", (_, world, options) => {
  expect(() => checkWorld(world, options)).not.toThrow();
});
