import { game } from "../../engine/define.ts";
import type { Game, Metrics, Setup } from "../../engine/world.ts";
import { best } from "./agents/best.ts";
import { dodger } from "./agents/dodger.ts";
import { hint } from "./agents/hint.ts";
import { Cave } from "./cave.ts";
import { CaveMap } from "./cave-map.ts";
import { Character } from "./character.ts";
import { type Action, actionsAt } from "./directions.ts";
import { display, picture, status } from "./display.ts";
import { type CaveEvent, describe } from "./events.ts";
import { Hazards, Placer } from "./hazards.ts";
import { CONTROLS, KEYS, read } from "./input.ts";
import { Monster } from "./monster.ts";
import { type CaveObservation, observe, reveal } from "./observe.ts";
import { outcome } from "./outcome.ts";
import { type CaveParams, schema, seatsOf, settle } from "./params.ts";
import { Player } from "./player.ts";
import { BUILT_IN_ROOMS, Room } from "./room.ts";

export const cave: Game<CaveParams, Cave, CaveObservation, CaveEvent> = game({
  name: "cave",
  title: "Escape the Cave",
  about: [
    "Reach the exit, at the top right, before the monster catches you or your health runs out.",
    "Each move goes to one of the eight rooms around you, or stays. You usually have two to the monster's one.",
    "Rooms look alike until you enter them. A trap hurts and ends your turn; poison hurts after every move until it wears off.",
    "The monster comes for you while it is closer to the exit than you are. Otherwise it heads for the exit.",
  ],
  schema,
  settle,
  stepLimit: 1000,
  kinds: { ...BUILT_IN_ROOMS, Player, Monster, Hazards, CaveMap },
  bases: [Room, Character, Placer, CaveMap],
  start: (setup: Setup<CaveParams>): Cave => new Cave(setup),
  seats: seatsOf,
  // When the game ends in the turn of a character without a seat, the first seat has the last look.
  turn: ({ seated, active }: Cave): number => Math.max(0, seated.indexOf(active)),
  // A copy, since an agent may sort or shuffle the list that it is given.
  actions: ({ active, map }: Cave): Action[] => actionsAt(active.position, map.size).slice(),
  act: (state: Cave, action: string): CaveEvent[] => state.act(action as Action),
  outcome,
  metrics: ({ players, moves }: Cave): Metrics => ({ health: players[0].health, moves: moves[0] }),
  picture,
  display,
  status,
  controls: CONTROLS,
  keys: KEYS,
  read,
  observe,
  reveal,
  describe,
  agents: { dodger, best },
  hint,
});
